#pragma once

// The formats in which `check` reports.

#include "check/check.hpp"

namespace rampkit {

/// The closing line: what was found, mended, skipped and unknown.
std::string check_summary(const CheckResult& result);

std::string findings_text(const CheckResult& result, bool color);
std::string findings_json(const CheckResult& result);
/// SARIF 2.1.0, as GitHub's code scanning takes it.
std::string findings_sarif(const CheckResult& result);
std::string findings_junit(const CheckResult& result, Severity fail_on);
/// Workflow commands, which GitHub Actions shows as annotations.
std::string findings_github(const CheckResult& result);
/// One self-contained page.
std::string findings_html(const CheckResult& result);

} // namespace rampkit
