#include "base/escape.hpp"
#include "report/findings/findings.hpp"

namespace rampkit {

std::string findings_junit(const CheckResult& result, Severity fail_on) {
    std::string cases;
    size_t tests = 0;
    size_t failures = 0;
    size_t skipped = 0;
    const auto add_case = [&](const fs::path& path, std::string_view name,
                              std::string_view inside) {
        ++tests;
        cases += fmt::format(
            "    <testcase classname=\"rampkit.{}\" name=\"{}\" time=\"0\">{}</testcase>\n", name,
            markup_escaped(path_text(path)), inside);
    };
    const auto add_finding = [&](const Finding& finding) {
        const std::string message = markup_escaped(finding.message);
        const std::string_view severity = name_of(severity_names, finding.severity);
        const bool fails = finding.severity >= fail_on;
        failures += fails ? 1 : 0;
        add_case(finding.path, finding.rule,
                 fails ? fmt::format(R"(<failure type="{0}" message="{1}">{2}: {3}[{0}]</failure>)",
                                     finding.rule, message, markup_escaped(finding.place.text()),
                                     severity)
                       : fmt::format("<system-out>{}: {}</system-out>", severity, message));
    };
    auto next = result.findings.begin();
    for (const CheckedFile& file : result.files) {
        if (next == result.findings.end() || next->path != file.path)
            add_case(file.path, "check", "");
        while (next != result.findings.end() && next->path == file.path)
            add_finding(*next++);
        if (!file.unknown.empty()) {
            ++skipped;
            add_case(file.path, "import",
                     fmt::format(R"(<skipped message="unknown: {}"/>)", join(file.unknown)));
        }
    }
    std::for_each(next, result.findings.end(), add_finding);
    for (const Error& error : result.errors)
        add_case(to_path(error.place.file), "check",
                 fmt::format(R"(<error message="{}"/>)", markup_escaped(error.problem)));
    return fmt::format(R"(<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="{0}" failures="{1}" errors="{2}">
  <testsuite name="rampkit" tests="{0}" failures="{1}" errors="{2}" skipped="{3}" time="0">
{4}  </testsuite>
</testsuites>
)",
                       tests, failures, result.errors.size(), skipped, cases);
}

} // namespace rampkit
