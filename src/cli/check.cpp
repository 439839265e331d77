#include "check/check.hpp"

#include "check/rule.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "model/library.hpp"
#include "report/findings/findings.hpp"

namespace rampkit {
namespace {

enum class ReportFormat { text, json, sarif, junit, github };

constexpr auto report_formats = std::to_array<Named<ReportFormat>>({
    {"text", ReportFormat::text},
    {"json", ReportFormat::json},
    {"sarif", ReportFormat::sarif},
    {"junit", ReportFormat::junit},
    {"github", ReportFormat::github},
});

constexpr auto failing_severities =
    std::to_array<Named<Severity>>({{"error", Severity::error}, {"warning", Severity::warning}});

std::string formatted(const CheckResult& result, ReportFormat format, Severity fail_on) {
    switch (format) {
    case ReportFormat::json: return findings_json(result);
    case ReportFormat::sarif: return findings_sarif(result);
    case ReportFormat::junit: return findings_junit(result, fail_on);
    case ReportFormat::github: return findings_github(result);
    default: return findings_text(result, wants_color(stdout));
    }
}

class CheckCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("PATH", paths_,
                         "Textures and folders (default: the project, or this folder)");
        arguments.option("--model MODEL", model_, "A built-in's name or a .model.yaml file");
        arguments.flag("--all", options_.all, "In folders, take every picture");
        arguments.flag("--allow-empty", allow_empty_, "Pass if there is no ramp to check");
        arguments.flag("--fix", options_.fix, "Mend the import settings that do harm");
        arguments.option("--fail-on LEVEL", fail_on_, "error (default) or warning");
        arguments.option("--format NAME", format_, "text (default), json, sarif, junit or github");
        arguments.option("--report FILE", report_, "Also write an HTML page with pictures");
        arguments.option("--baseline FILE", baseline_,
                         "Pass over the findings listed in this file");
        arguments.option("--write-baseline FILE", new_baseline_,
                         "Accept today's findings by listing them in this file");
        arguments.flag("--force", force_,
                       "Replace a report or baseline that rampkit did not write");
    }

    Exit run() override {
        const ReportFormat format =
            format_.optional_choice(report_formats).value_or(ReportFormat::text);
        const Severity fail_on =
            fail_on_.optional_choice(failing_severities).value_or(Severity::error);
        read_options();
        const CheckResult result = check_paths(paths_, options_);
        std::ranges::for_each(result.errors, print_error);
        for (const Finding& finding : result.findings)
            if (finding.rule == unmatched_rule.name && finding.severity > Severity::note)
                print_error({finding.place, finding.message}); // It may be why nothing was checked.
        if (result.files.empty() && result.errors.empty() && !allow_empty_)
            throw Error(
                {}, "no file was checked; " + check_summary(result),
                "name the ramps, list them in rampkit.yaml, or take every picture with --all");
        if (result.files.empty() && !result.errors.empty())
            return Exit::failed;

        print(formatted(result, format, fail_on));
        if (report_)
            write_marked_text(to_path(report_.text()),
                              {"report", findings_html(result), html_comment}, force_);
        if (!result.errors.empty())
            return Exit::failed;
        if (new_baseline_) {
            write_baseline(to_path(new_baseline_.text()), result.findings, force_);
            if (format == ReportFormat::text)
                print_written(to_path(new_baseline_.text()), Written::created);
            return Exit::fine;
        }
        const auto fails = [&](const Finding& finding) { return finding.severity >= fail_on; };
        return std::ranges::any_of(result.findings, fails) ? Exit::found : Exit::fine;
    }

private:
    void read_options() {
        if (model_ && !options_.model.emplace(load_model(model_)).reads_texture())
            model_.fail(fmt::format("the model {} reads no texture", options_.model->name),
                        "name the model of the shader that reads the ramps");
        // A new baseline lists everything, whatever the old one accepted.
        if (baseline_ && !new_baseline_)
            options_.baseline = read_baseline(to_path(baseline_.text()));
        options_.illustrate = static_cast<bool>(report_);
    }

    std::vector<std::string> paths_;
    Node model_, fail_on_, format_, report_, baseline_, new_baseline_;
    CheckOptions options_;
    bool allow_empty_ = false;
    bool force_ = false;
};

} // namespace

const CommandInfo check_command{"check", "Find ramps that would look wrong in the game",
                                "rampkit check\n"
                                "rampkit check Assets/Ramps --report report.html\n"
                                "rampkit check Assets/skin.png --model half-lambert-ramp --fix",
                                create_command<CheckCommand>};

} // namespace rampkit
