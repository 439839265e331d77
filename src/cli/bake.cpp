#include "check/project/project.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/watching.hpp"
#include "preset/batch.hpp"

namespace rampkit {
namespace {

struct BakeTally {
    size_t written = 0;
    size_t up_to_date = 0;
    size_t stale = 0;
    size_t failed = 0;
    size_t skipped = 0;

    [[nodiscard]] size_t outputs() const { return written + up_to_date + stale + failed; }

    void report(const BakeOutcome& outcome) {
        if (outcome.error) {
            ++failed;
            print_error(*outcome.error);
        } else if (outcome.staleness) {
            ++stale;
            print_line(path_text(outcome.output) + ": " + *outcome.staleness);
        } else if (outcome.written == Written::up_to_date && outcome.settings_written.empty()) {
            ++up_to_date;
        } else {
            ++written;
            print_written(
                outcome.output, outcome.written,
                join(std::vector<std::string_view>(outcome.notes.begin(), outcome.notes.end()),
                     "; "));
            if (!outcome.settings_written.empty())
                print_written(outcome.settings_written, Written::replaced);
        }
    }

    [[nodiscard]] std::string summary() const {
        std::string text = counted(outputs(), "texture") + ":";
        for (const auto& [count, state] : {std::pair{written, "written"},
                                           {up_to_date, "up to date"},
                                           {stale, "missing or stale"},
                                           {failed, "failed"}})
            if (count > 0)
                text += fmt::format("{} {} {}", text.ends_with(':') ? "" : ",", count, state);
        return skipped == 0
                   ? text
                   : fmt::format("{}; skipped {}", text, counted(skipped, "other YAML file"));
    }
};

class BakeCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("INPUT", inputs_,
                         "Preset files, folders of them, built-ins' names or CSS gradients "
                         "(default: what rampkit.yaml names)");
        arguments.option("-o,--output FILE|DIR", output_,
                         "Where to write (default: beside each preset)");
        arguments.option("--size WxH", overrides()["size"], "Size in texels, such as 256 or 256x4");
        arguments.option("--depth DEPTH", overrides()["depth"], "8, 16, half or float");
        arguments.option("--encoding NAME", overrides()["encoding"], "srgb, linear or data");
        arguments.option("--texels NAME", overrides()["texels"], "pinned, centers or ends");
        arguments.option("--model MODEL", overrides()["model"],
                         "A built-in's name or a .model.yaml file");
        arguments.option("--variant NAME", options_.presets.variant, "Bake only this variant");
        arguments.option("--engine NAME", engine_,
                         "Also write import settings: " + join(names_in(engine_names)));
        arguments.flag("--check", options_.check_only,
                       "Write nothing; exit 1 if an output is missing or stale");
        arguments.flag("--watch", watch_, "Keep running, and bake what is saved");
        arguments.flag("--force", options_.force,
                       "Replace files that rampkit did not write, or that were edited");
    }

    Exit run() override {
        if (inputs_.empty())
            project_file_ = find_project_file(".");
        if (inputs_.empty() && !project_file_)
            throw Error({}, "there is nothing to bake",
                        "name a preset or a folder, such as: rampkit bake sketch");
        std::erase_if(overrides(), [](const auto& entry) { return !entry.second; });
        options_.engine = engine_.optional_choice(engine_names).value_or(nullptr);
        if (watch_)
            return keep_baking();

        settle_paths();
        const BakeTally tally = bake_and_report();
        if (tally.outputs() == 0)
            throw Error({inputs_[0]},
                        fmt::format("there is no preset here{}; skipped {}",
                                    options_.presets.variant ? " with that variant" : "",
                                    counted(tally.skipped, "other YAML file")),
                        "a preset is a .yaml file with a source such as 'gradient:'");
        if (tally.outputs() + tally.skipped > 1 || tally.up_to_date > 0)
            print_line(tally.summary());
        return tally.failed > 0 ? Exit::failed : tally.stale > 0 ? Exit::found : Exit::fine;
    }

private:
    Overrides& overrides() { return options_.presets.overrides; }

    void settle_paths() {
        if (project_file_) {
            const Project project = load_project(*project_file_);
            inputs_ = project.preset_inputs();
            if (inputs_.empty())
                throw Error(place_of(*project_file_), "it names no presets to bake",
                            "add a line such as: presets: Art/ramps");
            options_.output.clear();
            project.set_destination(options_);
        }
        if (output_)
            options_.output = output_.text();
    }

    Exit keep_baking() {
        watch_inputs(inputs_, [&](InputWatch& watch) {
            if (project_file_)
                watch.follow(*project_file_);
            if (overrides().contains("model"))
                watch.follow(to_path(overrides()["model"].text()));
            settle_paths();
            watch.set_inputs(inputs_);
            options_.wanted = [&](const Preset& preset) {
                return !was_interrupted() && watch.has_changed(preset.input);
            };
            if (const BakeTally tally = bake_and_report();
                tally.outputs() > 1 || tally.up_to_date > 0)
                print_line(tally.summary());
            options_.force = false; // It was meant for the files that were there at the start.
        });
        return Exit::fine;
    }

    [[nodiscard]] BakeTally bake_and_report() const {
        BakeTally tally;
        ProgressBar progress(options_.check_only ? "checking" : "baking");
        const auto report = [&](const BakeOutcome& outcome) {
            progress.erase();
            tally.report(outcome);
        };
        tally.skipped =
            bake_all(inputs_, options_, {report, [&](double share) { progress.show(share); }});
        return tally;
    }

    std::vector<std::string> inputs_;
    Node output_, engine_;
    std::optional<fs::path> project_file_;
    BatchOptions options_;
    bool watch_ = false;
};

} // namespace

const CommandInfo bake_command{"bake", "Bake presets into textures",
                               "rampkit bake sketch\n"
                               "rampkit bake skin.yaml --size 512x4 -o skin.tga\n"
                               "rampkit bake Art/ramps -o Assets/Ramps --engine unity\n"
                               "rampkit bake --check",
                               create_command<BakeCommand>};

} // namespace rampkit
