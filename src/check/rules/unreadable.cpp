#include "check/rule.hpp"

namespace rampkit {

Fault unreadable_fault(const Error& error) {
    return {.severity = Severity::error,
            .effect = error.problem,
            .fix = error.advice,
            .place = error.place,
            .depends_on_model = false};
}

const Rule unreadable_rule{"unreadable", "A picture, sidecar or preset that is broken."};

} // namespace rampkit
