#include "check/rule.hpp"

namespace rampkit {

Fault unmatched_fault(const Node& pattern, bool entry_is_idle) {
    return {.severity = entry_is_idle ? Severity::warning : Severity::note,
            .effect = entry_is_idle ? "these files match no picture, so the entry checks nothing"
                                    : "this pattern matches no picture",
            .fix = fmt::format("correct {}, which may hold *, ? and **", in_quotes(pattern.text())),
            .place = pattern.place(),
            .depends_on_model = false};
}

const Rule unmatched_rule{"unmatched", "A pattern in rampkit.yaml that names no picture."};

} // namespace rampkit
