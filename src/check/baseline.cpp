#include "check/baseline.hpp"

#include "base/escape.hpp"
#include "base/limits.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

namespace rampkit {
namespace {

std::string baseline_path(const fs::path& texture, const fs::path& folder) {
    return valid_utf8(path_text(relative_path(texture, folder)));
}

} // namespace

Baseline::Baseline(std::string_view text, const fs::path& file) : folder_(file.parent_path()) {
    try {
        const nlohmann::json root = nlohmann::json::parse(text);
        for (const nlohmann::json& entry :
             root.at("accepted").get_ref<const nlohmann::json::array_t&>())
            entries_.emplace(entry.at("path").get<std::string>(),
                             entry.at("rule").get<std::string>());
    } catch (const nlohmann::json::exception&) {
        throw Error(place_of(file), "this is not a baseline",
                    "write one with: rampkit check --write-baseline FILE");
    }
}

bool Baseline::accepts(const fs::path& texture, std::string_view rule) const {
    return !entries_.empty() &&
           entries_.contains({baseline_path(texture, folder_), std::string(rule)});
}

Baseline read_baseline(const fs::path& file) {
    return {read_text(file, limits::gradient_file_bytes), file};
}

void write_baseline(const fs::path& file, std::span<const Finding> findings, bool force) {
    if (const auto error =
            force || !is_file(file) ? std::nullopt : attempt([&] { read_baseline(file); }))
        throw Error(place_of(file), "not replaced, because " + error->problem,
                    "name another file, or replace it with --force");
    // An entry a line, sorted, so that a diff shows just what changed.
    std::set<std::string> lines;
    for (const Finding& finding : findings)
        lines.insert(fmt::format("\n  {{\"path\": {}, \"rule\": {}}}",
                                 string_literal(baseline_path(finding.path, file.parent_path())),
                                 string_literal(finding.rule)));
    write_file(file,
               fmt::format("{{\"version\": 1, \"accepted\": [{}\n]}}\n",
                           join(std::vector<std::string_view>(lines.begin(), lines.end()), ",")));
}

} // namespace rampkit
