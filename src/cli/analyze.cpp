#include "base/parallel.hpp"
#include "check/guess.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "report/analysis/analysis.hpp"

namespace rampkit {
namespace {

/// What one input gave: a report for each of its textures, or an error.
struct Analyzed {
    std::vector<std::string> reports;
    std::vector<Analysis> kept; ///< only for a sheet, since they hold the pixels
    std::vector<Model> models;
    std::optional<Error> error;
};

class AnalyzeCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("TEXTURE", inputs_,
                         "Textures, presets, folders of them, built-ins' names or CSS gradients");
        look_.declare(arguments);
        arguments.option("--variant NAME", variant_, "Which variant of a preset (default: all)");
        arguments.option("--format NAME", format_, "text (default) or json");
        arguments.option("-o,--output FILE", output_, "Also draw a sheet with curves and spheres");
        arguments.flag("--force", force_, "Replace a file that is not an unedited sheet");
    }

    Exit run() override {
        if (inputs_.empty())
            throw Error({}, "there is nothing to analyze",
                        "name a texture: rampkit analyze ramp.png");
        json_ = wants_json(format_);
        const Looks looks = look_.read();
        const fs::path sheet = output_ ? sheet_file(output_, "analysis.png") : fs::path();
        const std::vector<FoundInput> inputs = find_textures();
        std::vector<Analyzed> results(inputs.size());
        parallel_each(inputs.size(), [&](size_t i) {
            results[i].error = attempt([&] { analyze_input(inputs[i], looks, results[i]); });
        });

        Analyzed all;
        for (Analyzed& result : results) {
            std::ranges::move(result.reports, std::back_inserter(all.reports));
            std::ranges::move(result.kept, std::back_inserter(all.kept));
            std::ranges::move(result.models, std::back_inserter(all.models));
            if (result.error)
                print_error(all.error.emplace(*result.error));
        }
        if (all.reports.empty() && !all.error)
            throw Error({inputs_[0]}, "there is no texture or preset here", "check the path");
        if (!all.models.empty())
            require_params(looks.flags().settings, all.models);
        print_reports(all.reports);
        if (!all.kept.empty()) {
            const Written written =
                write_picture(sheet, draw_analysis_sheet(all.kept), {"analysis"}, force_);
            if (!json_)
                print_written(sheet, written);
        }
        return all.error ? Exit::failed : Exit::fine;
    }

private:
    /// A folder stands for its pictures, or for its presets if it has none.
    [[nodiscard]] std::vector<FoundInput> find_textures() const {
        std::vector<FoundInput> found;
        for (const std::string& input : inputs_) {
            const size_t before = found.size();
            if (is_folder(to_path(input)))
                for (const fs::path& file : files_under(to_path(input)))
                    if (has_picture_extension(path_text(file)))
                        found.push_back({path_text(file)});
            if (found.size() == before)
                std::ranges::move(find_inputs({&input, 1}), std::back_inserter(found));
        }
        return found;
    }

    void analyze_input(const FoundInput& input, const Looks& looks, Analyzed& result) const {
        const std::vector<Asset> assets = looks.load(input, variant_);
        for (const Asset& asset : assets) {
            Analysis analysis =
                analyze(assets.size() > 1 ? input.input + " (" + asset.name + ")" : input.input,
                        asset, looks.of(asset.origin()));
            result.reports.push_back(json_ ? analysis_json(analysis) : analysis_text(analysis));
            result.models.push_back(analysis.model);
            if (output_)
                result.kept.push_back(std::move(analysis));
        }
    }

    void print_reports(const std::vector<std::string>& reports) const {
        if (json_ && reports.empty())
            return print("[]\n");
        const std::vector<std::string_view> parts(reports.begin(), reports.end());
        print(json_ ? "[" + replace_all("\n" + join(parts, ",\n"), "\n", "\n  ") + "\n]\n"
                    : join(parts, "\n"));
    }

    std::vector<std::string> inputs_;
    LookFlags look_;
    Node variant_, format_, output_;
    bool force_ = false;
    bool json_ = false;
};

} // namespace

const CommandInfo analyze_command{
    "analyze", "Describe a texture in lighting terms",
    "rampkit analyze ramp.png\n"
    "rampkit analyze brdf.png --model fake-brdf-clamped -o sheet.png\n"
    "rampkit analyze Assets/Ramps --format json",
    create_command<AnalyzeCommand>};

} // namespace rampkit
