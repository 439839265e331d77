#include "report/findings/findings.hpp"

namespace rampkit {
namespace {

std::string styled(std::string_view text, std::string_view code, bool color) {
    return color ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : std::string(text);
}

std::string finding_lines(const Finding& finding, bool color) {
    constexpr std::array severity_colors{"36", "1;33", "1;31"};
    const std::string_view code = severity_colors[static_cast<size_t>(finding.severity)];
    const std::string_view label = name_of(severity_names, finding.severity);
    const std::string path = path_text(finding.path);
    std::string lines = fmt::format("{}: {}: {}\n", styled(printable(path), "1", color),
                                    styled(fmt::format("{}[{}]", label, finding.rule), code, color),
                                    printable(finding.message));
    if (finding.has_own_place())
        lines += styled("  --> " + printable(finding.place.text()), "2", color) + "\n";
    return lines;
}

std::string unknown_summary(std::span<const CheckedFile> files) {
    size_t settings = 0;
    size_t textures = 0;
    std::vector<std::string_view> rules;
    for (const CheckedFile& file : files) {
        settings += file.unknown.size();
        textures += file.unknown.empty() ? 0U : 1U;
        for (const std::string_view rule : file.unknown)
            if (std::ranges::find(rules, rule) == rules.end())
                rules.push_back(rule);
    }
    if (settings == 0)
        return {};
    return fmt::format("; {} unknown in {} ({})", counted(settings, "import setting"),
                       counted(textures, "texture"), join(rules));
}

/// From the toolkit's command.ts.
std::string workflow_escaped(std::string_view text, bool is_property) {
    const std::string escaped =
        replace_all(replace_all(replace_all(text, "%", "%25"), "\r", "%0D"), "\n", "%0A");
    return printable(is_property ? replace_all(replace_all(escaped, ":", "%3A"), ",", "%2C")
                                 : escaped);
}

} // namespace

std::string check_summary(const CheckResult& result) {
    const auto count = [&](const auto& is_counted) {
        return static_cast<size_t>(std::ranges::count_if(result.findings, is_counted));
    };
    std::string found;
    for (const Named<Severity>& level : severity_names)
        if (const size_t number =
                count([&](const Finding& each) { return each.severity == level.value; }))
            found += (found.empty() ? "" : ", ") + counted(number, level.name);
    std::string line = fmt::format("checked {}: {}", counted(result.files.size(), "texture"),
                                   found.empty() ? "no findings" : found);
    if (!result.fixed.empty())
        line += fmt::format("; fixed {}", result.fixed.size());
    if (const size_t fixable = count(&Finding::fixable))
        line += fmt::format("; --fix can mend {}", fixable);
    if (const size_t withheld = count(&Finding::fix_withheld))
        line += fmt::format("; --fix can mend {} if you name the files, which were picked by guess",
                            withheld);
    if (result.baselined > 0)
        line += fmt::format("; {} in the baseline", result.baselined);
    if (result.skipped > 0)
        line += "; skipped " + counted(result.skipped, "other picture");
    if (result.lfs_pointers > 0)
        line += fmt::format(" ({})", counted(result.lfs_pointers, "LFS pointer"));
    return line + unknown_summary(result.files);
}

std::string findings_text(const CheckResult& result, bool color) {
    std::string text;
    for (const Finding& finding : result.fixed)
        text += fmt::format("{}: {}\n", printable(finding.place.text()),
                            styled(fmt::format("fixed[{}]", finding.rule), "32", color));
    for (const Finding& finding : result.findings)
        text += finding_lines(finding, color);
    return text + check_summary(result) + "\n";
}

std::string findings_github(const CheckResult& result) {
    std::string text;
    for (const Finding& finding : result.findings) {
        const Place& place = finding.place;
        text += fmt::format(
            "::{} file={}{},title=rampkit {}::{}\n",
            finding.severity == Severity::note ? "notice"
                                               : name_of(severity_names, finding.severity),
            workflow_escaped(path_text(relative_path(to_path(place.file), {})), true),
            place.line > 0 ? fmt::format(",line={}", place.line) : "", finding.rule,
            workflow_escaped(path_text(finding.path.filename()) + ": " + finding.message, false));
    }
    return text + check_summary(result) + "\n";
}

} // namespace rampkit
