#include "base/escape.hpp"
#include "check/rule.hpp"
#include "report/findings.hpp"

#include <nlohmann/json.hpp>

namespace rampkit {
namespace {

using FindingJson = nlohmann::ordered_json;

std::string findings_dump(const FindingJson& json) {
    return json.dump(2, ' ', false, FindingJson::error_handler_t::replace) + "\n";
}

FindingJson finding_object(const Finding& finding) {
    FindingJson object{{"path", path_text(finding.path)},
                       {"rule", finding.rule},
                       {"severity", name_of(severity_names, finding.severity)},
                       {"message", finding.message},
                       {"fixable", finding.fixable}};
    if (finding.harm)
        object["harm"] = std::round(*finding.harm * 1e4) / 1e4;
    if (finding.place.file != path_text(finding.path))
        object["file"] = finding.place.file;
    if (finding.place.line > 0)
        object["line"] = finding.place.line;
    return object;
}

FindingJson sarif_result(const Finding& finding) {
    const int line = std::max(finding.place.line, 1);
    const int column = std::max(finding.place.column, 1);
    const std::string uri =
        percent_encoded(path_text(relative_path(to_path(finding.place.file), {})));
    const FindingJson location{{"artifactLocation", {{"uri", uri}}},
                               {"region",
                                {{"startLine", line},
                                 {"startColumn", column},
                                 {"endLine", line},
                                 {"endColumn", column + 1}}}};
    return {{"ruleId", finding.rule},
            {"level", name_of(severity_names, finding.severity)},
            {"message", {{"text", path_text(finding.path.filename()) + ": " + finding.message}}},
            {"locations", FindingJson::array({{{"physicalLocation", location}}})}};
}

} // namespace

std::string findings_json(const CheckResult& result) {
    FindingJson findings = FindingJson::array();
    for (const Finding& finding : result.findings)
        findings.push_back(finding_object(finding));
    FindingJson unknown = FindingJson::array();
    for (const CheckedFile& file : result.files)
        if (!file.unknown.empty())
            unknown.push_back({{"path", path_text(file.path)}, {"rules", file.unknown}});
    return findings_dump({{"files", result.files.size()},
                          {"findings", std::move(findings)},
                          {"fixed", result.fixed.size()},
                          {"baselined", result.baselined},
                          {"skipped", result.skipped},
                          {"lfs_pointers", result.lfs_pointers},
                          {"unknown", std::move(unknown)}});
}

std::string findings_sarif(const CheckResult& result) {
    FindingJson rules = FindingJson::array();
    for (const Rule* rule : all_rules) {
        const FindingJson summary{{"text", rule->summary}};
        rules.push_back({{"id", rule->name},
                         {"shortDescription", summary},
                         {"fullDescription", summary},
                         {"help", {{"text", fmt::format("See docs/rules.md#{}.", rule->name)}}}});
    }
    FindingJson results = FindingJson::array();
    for (const Finding& finding : result.findings)
        results.push_back(sarif_result(finding));
    const FindingJson driver{{"name", "rampkit"}, {"version", RAMPKIT_VERSION}, {"rules", rules}};
    const FindingJson run{{"tool", {{"driver", driver}}}, {"results", std::move(results)}};
    return findings_dump({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                          {"version", "2.1.0"},
                          {"runs", FindingJson::array({run})}});
}

} // namespace rampkit
