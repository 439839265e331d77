#include "base/parallel.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "report/diff/review.hpp"

namespace rampkit {
namespace {

class DiffCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("INPUT", inputs_,
                         "Two textures or presets; with --git, the paths to look in");
        look_.declare(arguments);
        arguments.option("--variant NAME", variant_, "Which variant of a preset");
        arguments.flag("--flat", flat_, "Compare two pictures as they are");
        arguments.option("--git REF", revision_, "Review every ramp that changed since a commit");
        arguments.option("--max-flip X", max_flip_, "Also exit with 1 if flip_max is above X");
        arguments.option("--format NAME", format_, "text (default) or json");
        arguments.option("-o,--output FILE", output_, "Also draw the difference");
        arguments.flag("--force", force_, "Replace a file that is not an unedited diff");
    }

    Exit run() override {
        json_ = wants_json(format_);
        if (output_)
            picture_ = sheet_file(output_, revision_ ? "review.png" : "diff.png");
        if (revision_)
            return review();
        if (inputs_.size() != 2)
            throw Error({}, fmt::format("diff takes two inputs, not {}", inputs_.size()),
                        "write: rampkit diff old.png new.png, or: rampkit diff --git HEAD");
        const double max_flip = max_flip_ ? max_flip_.number(0, 1) : 1;
        const Difference difference = flat_ ? compare_flat() : compare_shaded();
        const bool over_limit = difference.flip.max > max_flip;
        if (over_limit && !json_)
            print_line(fmt::format("FLIP max is above the limit of {}", max_flip));
        return difference.visible || over_limit ? Exit::found : Exit::fine;
    }

private:
    /// A preset's variant is the one that was asked for, or the one that the other side was baked
    /// from.
    [[nodiscard]] std::array<Asset, 2> load_pair(const Looks& looks) const {
        std::array<std::vector<Asset>, 2> loaded;
        parallel_each(2, [&](size_t i) { loaded[i] = looks.load({inputs_[i]}, variant_); });
        for (size_t i = 0; i < 2; ++i) {
            const std::optional<Mark>& other = loaded[1 - i].front().mark;
            if (loaded[i].size() > 1 && other && !other->variant.empty())
                loaded[i] =
                    looks.load({inputs_[i]}, Node::scalar(other->variant, {inputs_[1 - i]}));
        }
        return {only_asset(loaded[0], inputs_[0]), only_asset(loaded[1], inputs_[1])};
    }

    /// Pictures are read with no guess at their use, which large ones would pay for.
    [[nodiscard]] std::shared_ptr<const Texture> load_flat(const std::string& input) const {
        if (!is_preset_input(input))
            return std::make_shared<const Texture>(read_picture(to_path(input)).texture);
        const std::vector<Asset> assets = load_assets({input}, variant_);
        return only_asset(assets, input).texture;
    }

    static const Asset& only_asset(const std::vector<Asset>& assets, const std::string& input) {
        if (assets.size() > 1)
            throw Error({input}, fmt::format("the preset has {} variants", assets.size()),
                        "pick one with --variant");
        return assets.front();
    }

    [[nodiscard]] Difference compare_flat() const {
        look_.refuse_with("--flat");
        std::array<std::shared_ptr<const Texture>, 2> pictures;
        parallel_each(2, [&](size_t i) { pictures[i] = load_flat(inputs_[i]); });
        const auto& [a, b] = pictures;
        if (a->size() != b->size())
            throw Error({inputs_[1]},
                        fmt::format("it is {}x{}, but {} is {}x{}", b->width(), b->height(),
                                    inputs_[0], a->width(), a->height()),
                        "--flat needs one size; without it, ramps of any size are compared");
        Texture map;
        Difference difference = compare_pictures(*a, *b, output_ ? &map : nullptr);
        report(difference, nullptr);
        if (output_)
            write(std::move(map));
        return difference;
    }

    [[nodiscard]] Difference compare_shaded() const {
        const Looks looks = look_.read();
        const auto [before, after] = load_pair(looks);
        // A picture lies in the engine's project, which its preset need not.
        const Look look = looks.of((after.preset && !before.preset ? before : after).origin());
        Comparison comparison = compare_shading(before, after, look);
        require_params(looks.flags().settings,
                       std::array{look.model_for(&before), look.model_for(&after)});
        comparison.title = inputs_[0] + " and " + inputs_[1];
        if (before.name == after.name) {
            comparison.before->label = inputs_[0];
            comparison.after->label = inputs_[1];
        }
        report(comparison.difference, &comparison);
        if (output_)
            write(draw_comparisons({&comparison, 1}));
        return comparison.difference;
    }

    [[nodiscard]] Exit review() const {
        if (flat_ || max_flip_ || variant_)
            revision_.fail("it does not go with --flat, --max-flip or --variant", "leave them out");
        const Review found = review_changes(revision_, inputs_, look_.read());
        for (const Error& problem : found.problems)
            print_error(problem);
        print(json_ ? review_json(found.comparisons) + "\n" : review_text(found, revision_.text()));
        if (output_)
            write(draw_review(found, revision_.text()));
        return Exit::fine;
    }

    void report(const Difference& difference, const Comparison* comparison) const {
        print(json_ ? difference_json(inputs_[0], inputs_[1], difference, comparison) + "\n"
              : comparison != nullptr
                  ? comparison_text(*comparison)
                  : difference_text(inputs_[0] + " and " + inputs_[1], difference));
    }

    void write(Texture picture) const {
        const Written written = write_picture(picture_, std::move(picture), {"diff"}, force_);
        if (!json_)
            print_written(picture_, written);
    }

    std::vector<std::string> inputs_;
    LookFlags look_;
    Node variant_, revision_, max_flip_, format_, output_;
    bool flat_ = false;
    bool force_ = false;
    bool json_ = false;
    fs::path picture_;
};

} // namespace

const CommandInfo diff_command{"diff", "Compare two ramps by how they shade",
                               "rampkit diff old.png skin.yaml -o map.png\n"
                               "rampkit diff --flat golden.png render.png --max-flip 0.1\n"
                               "rampkit diff --git origin/main -o review.png",
                               create_command<DiffCommand>};

} // namespace rampkit
