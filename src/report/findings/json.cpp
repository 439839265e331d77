#include "base/escape.hpp"
#include "check/rule.hpp"
#include "report/findings/findings.hpp"
#include "report/ordered_json.hpp"

namespace rampkit {
namespace {

OrderedJson finding_object(const Finding& finding) {
    OrderedJson object{{"path", path_text(finding.path)},
                       {"rule", finding.rule},
                       {"severity", name_of(severity_names, finding.severity)},
                       {"message", finding.message},
                       {"fixable", finding.fixable}};
    if (finding.harm)
        object["harm"] = rounded(*finding.harm, 4);
    if (finding.place.file != path_text(finding.path))
        object["file"] = finding.place.file;
    if (finding.place.line > 0)
        object["line"] = finding.place.line;
    return object;
}

OrderedJson sarif_result(const Finding& finding) {
    const int line = std::max(finding.place.line, 1);
    const int column = std::max(finding.place.column, 1);
    const std::string uri =
        percent_encoded(path_text(relative_path(to_path(finding.place.file), {})));
    const OrderedJson location{{"artifactLocation", {{"uri", uri}}},
                               {"region",
                                {{"startLine", line},
                                 {"startColumn", column},
                                 {"endLine", line},
                                 {"endColumn", column + 1}}}};
    return {{"ruleId", finding.rule},
            {"level", name_of(severity_names, finding.severity)},
            {"message", {{"text", path_text(finding.path.filename()) + ": " + finding.message}}},
            {"locations", OrderedJson::array({{{"physicalLocation", location}}})}};
}

} // namespace

std::string findings_json(const CheckResult& result) {
    OrderedJson findings = OrderedJson::array();
    for (const Finding& finding : result.findings)
        findings.push_back(finding_object(finding));
    OrderedJson unknown = OrderedJson::array();
    for (const CheckedFile& file : result.files)
        if (!file.unknown.empty())
            unknown.push_back({{"path", path_text(file.path)}, {"rules", file.unknown}});
    return pretty_json({{"files", result.files.size()},
                        {"findings", std::move(findings)},
                        {"fixed", result.fixed.size()},
                        {"baselined", result.baselined},
                        {"skipped", result.skipped},
                        {"lfs_pointers", result.lfs_pointers},
                        {"unknown", std::move(unknown)}}) +
           "\n";
}

std::string findings_sarif(const CheckResult& result) {
    OrderedJson rules = OrderedJson::array();
    for (const Rule* rule : all_rules) {
        const OrderedJson summary{{"text", rule->summary}};
        rules.push_back({{"id", rule->name},
                         {"shortDescription", summary},
                         {"fullDescription", summary},
                         {"help", {{"text", fmt::format("See docs/rules.md#{}.", rule->name)}}}});
    }
    OrderedJson results = OrderedJson::array();
    for (const Finding& finding : result.findings)
        results.push_back(sarif_result(finding));
    const OrderedJson driver{{"name", "rampkit"}, {"version", RAMPKIT_VERSION}, {"rules", rules}};
    const OrderedJson run{{"tool", {{"driver", driver}}}, {"results", std::move(results)}};
    return pretty_json({{"$schema", "https://json.schemastore.org/sarif-2.1.0.json"},
                        {"version", "2.1.0"},
                        {"runs", OrderedJson::array({run})}}) +
           "\n";
}

} // namespace rampkit
