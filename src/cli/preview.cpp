#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "check/arrival.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "color/css_color.hpp"
#include "model/library.hpp"
#include "preset/engine_import.hpp"
#include "render/sphere.hpp"
#include "report/looks.hpp"
#include "report/preview/contact_sheet.hpp"
#include "report/preview/terminal_picture.hpp"

namespace rampkit {
namespace {

/// One way to show every input: a column of the sheet.
struct Shot {
    std::string label;
    Look look;
    SphereView view;
    bool imported = false;
};

/// Each shot in every one of `count` variations. `vary` changes a shot and returns what to call
/// the change.
template <class Vary>
std::vector<Shot> multiplied(const std::vector<Shot>& shots, size_t count, const Vary& vary) {
    std::vector<Shot> result;
    for (const Shot& shot : shots)
        for (size_t i = 0; i < count; ++i) {
            Shot& varied = result.emplace_back(shot);
            const std::string label = vary(varied, i);
            if (count > 1)
                varied.label += (varied.label.empty() ? "" : ", ") + label;
        }
    return count == 0 ? shots : result;
}

class PreviewCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("INPUT", inputs_,
                         "Presets, folders of them, built-ins' names, CSS gradients or textures");
        arguments.option("-o,--output FILE", output_,
                         "The picture to write (default: draw in the terminal)");
        arguments.repeated("--model MODEL", models_, "A built-in's name or a .model.yaml file");
        arguments.repeated("--set NAME=VALUE", settings_, "Override a parameter of the model");
        arguments.repeated("--light X,Y,Z", lights_, "Towards the light (default: 0.5,0.6,0.62)");
        arguments.option("--size N", size_,
                         "Pixels across the sphere (default: 512; 128 on a sheet)");
        arguments.option("--samples N", samples_, "NxN samples per pixel (default: 4)");
        arguments.option("--workflow NAME", workflow_, "linear (default) or gamma");
        arguments.option("--filter NAME", filter_,
                         "bilinear or point (default: as the model expects)");
        arguments.option("--wrap NAME", wrap_,
                         "clamp, repeat or mirror (default: as the model expects)");
        arguments.option("--encoding NAME", encoding_, "Read the texture as srgb, linear or data");
        arguments.option("--camera-distance D", distance_,
                         "Perspective, from D radii away (default: orthographic)");
        arguments.option("--background COLOR", background_,
                         "Behind the sphere (default: transparent)");
        arguments.option("--variant NAME", variant_,
                         "Which variant (default: the first; all on a sheet)");
        arguments.flag(
            "--as-imported", as_imported_,
            "Apply the sidecar beside the texture; on a sheet, next to what was intended");
        arguments.flag(
            "--sheet", sheet_,
            "A contact sheet: a row per input, a column per light, model or sweep value");
        arguments.repeated("--sweep NAME=A,B,...", sweeps_,
                           "A column for each value of a parameter");
        arguments.flag("--force", force_, "Replace a file that is not an unedited preview");
    }

    Exit run() override {
        const std::vector<FoundInput> inputs = find_inputs(inputs_);
        sheet_ = sheet_ || inputs.size() > 1 || models_.size() > 1 || lights_.size() > 1 ||
                 !sweeps_.empty();
        if (sheet_ && !output_)
            throw Error({}, "a contact sheet does not fit in the terminal", "add: -o sheet.png");
        if (as_imported_ && inputs_.empty())
            throw Error({"--as-imported"}, "there is no texture to import", "name one as INPUT");
        const std::vector<Shot> shots = make_shots();
        load_inputs(inputs);
        check_settings(shots);

        Texture picture = sheet_ ? draw_sheet(shots) : render(shots[0], 0);
        if (output_) {
            const fs::path path = output_path();
            const Written written = write_picture(path, std::move(picture), {"preview"}, force_);
            print_written(path, written, sheet_ ? "" : note_on(0, shots[0].look));
        } else {
            print(terminal_picture(picture, wants_color(stdout)));
            if (as_imported_)
                print_line(note_on(0, shots[0].look));
        }
        return failed_ ? Exit::failed : Exit::fine;
    }

private:
    /// Null where there is no input, and the model lights a plain ball.
    [[nodiscard]] const Asset* asset(size_t row) const {
        return assets_.empty() ? nullptr : &assets_[row];
    }

    /// The look, completed by what the texture's project says.
    [[nodiscard]] Look look_for(size_t row, Look look) const {
        if (!workflow_ && !assets_.empty() && !assets_[row].file.empty())
            look.workflow = looks_.of(assets_[row].file).workflow;
        return look;
    }

    [[nodiscard]] Texture render(const Shot& shot, size_t row) const {
        const Look look = look_for(row, shot.look);
        return render_sphere(shot.imported ? imported_material(assets_[row], look, imports_[row])
                                           : look.material_for(asset(row)),
                             shot.view);
    }

    [[nodiscard]] std::string note_on(size_t row, const Look& look) const {
        std::string model = models_.size() > 1 ? ""
                            : look.model       ? look.model->name
                                               : assets_[row].model.name +
                                               (assets_[row].model_assumed ? ", assumed" : "");
        if (!as_imported_)
            return model;
        const std::string changes =
            describe_import(assets_[row], look_for(row, look), imports_[row]);
        return sheet_ ? changes : fmt::format("{}; imported: {}", model, changes);
    }

    [[nodiscard]] bool output_is_folder() const { return names_folder(to_path(output_.text())); }

    [[nodiscard]] fs::path output_path() const {
        const std::string name = sheet_            ? "sheet"
                                 : assets_.empty() ? "sphere"
                                                   : path_text(to_path(assets_[0].name).stem());
        return output_is_folder() ? to_path(output_.text()) / to_path(name + "-preview.png")
                                  : to_path(output_.text());
    }

    [[nodiscard]] SphereView base_view() const {
        SphereView view;
        if (output_ && !output_is_folder())
            view.depth = writable_depths(to_path(output_.text()), output_.place()).front();
        if (sheet_ && is_float(view.depth))
            output_.fail("a contact sheet has 8 bits", "write a .png file");
        const TerminalSize terminal = terminal_size();
        view.size = size_    ? size_.integer(1, limits::side)
                    : sheet_ ? 128
                    : output_
                        ? view.size
                        : std::clamp(std::min(terminal.columns, 2 * terminal.rows - 4), 8, 64);
        checked_size(view.size, view.size, size_.place());
        if (samples_)
            view.samples = samples_.integer(1, 16);
        if (background_)
            view.background = read_color(background_);
        if (distance_ && distance_.number() <= 1)
            distance_.fail("the camera is inside the sphere",
                           "give a distance above its radius of 1");
        if (distance_)
            view.camera_distance = std::min(distance_.number(), 1e9);
        return view;
    }

    [[nodiscard]] Look base_look() const {
        const std::optional<Wrap> wrap = wrap_.optional_choice(wrap_names);
        return {inputs_.empty() ? std::optional(builtin_model("lambert")) : std::nullopt,
                read_settings(settings_),
                workflow_.optional_choice(workflow_names).value_or(Workflow::linear),
                {wrap, wrap, filter_.optional_choice(filter_names),
                 encoding_.optional_choice(encoding_names)}};
    }

    [[nodiscard]] std::vector<Shot> make_shots() const {
        std::vector<Shot> shots{{"", base_look(), base_view()}};
        shots = multiplied(shots, models_.size(), [&](Shot& shot, size_t i) {
            return shot.look.model.emplace(load_model(models_[i])).name;
        });
        for (const Node& flag : sweeps_) {
            const Setting sweep = read_setting(flag);
            const std::vector<std::string_view> values =
                split_outside_parentheses(sweep.value.text(), ",");
            shots = multiplied(shots, values.size(), [&](Shot& shot, size_t i) {
                shot.look.settings.push_back(
                    {sweep.name, Node::scalar(std::string(values[i]), sweep.value.place())});
                return fmt::format("{} = {}", sweep.name.text(), values[i]);
            });
        }
        shots = multiplied(shots, lights_.size(), [&](Shot& shot, size_t i) {
            shot.view.light = read_direction(lights_[i]);
            return "light " + lights_[i].text();
        });
        if (as_imported_)
            return multiplied(shots, sheet_ ? 2 : 1, [&](Shot& shot, size_t i) {
                shot.imported = !sheet_ || i == 1;
                return shot.imported ? "imported" : "intended";
            });
        if (!sheet_ || shots.size() > 1 || !lights_.empty() || !sweeps_.empty())
            return shots;
        return multiplied(shots, 4, [](Shot& shot, size_t i) {
            const size_t degrees = 45 * i;
            shot.view.light = direction(static_cast<double>(degrees), 40);
            return fmt::format("light {}\u00B0", degrees);
        });
    }

    void load_inputs(const std::vector<FoundInput>& inputs) {
        const AssetOptions options{variant_};
        std::vector<std::vector<Asset>> loaded(inputs.size());
        std::vector<std::optional<Error>> errors(inputs.size());
        std::vector<std::optional<ImportSettings>> imports(inputs.size());
        Projects projects;
        parallel_each(inputs.size(), [&](size_t i) {
            errors[i] = attempt([&] {
                std::vector<Asset> assets = load_assets(inputs[i], options);
                if (as_imported_ && !assets.empty())
                    imports[i] = as_imported(assets[0], projects);
                else if (!assets.empty() && !assets[0].file.empty())
                    looks_.configure(assets[0], assets[0].file);
                loaded[i] = std::move(assets);
            });
        });
        for (const std::optional<ImportSettings>& import : imports)
            if (import)
                imports_.push_back(*import);
        for (std::vector<Asset>& assets : loaded)
            std::ranges::move(assets, std::back_inserter(assets_));
        std::erase(errors, std::nullopt);
        failed_ = !errors.empty();
        for (const std::optional<Error>& error : errors) {
            if (assets_.empty() && &error == &errors.back())
                throw Error(*error);
            print_error(*error);
        }
        if (assets_.empty() && !inputs_.empty())
            throw Error({inputs_[0]}, "there is no preset here", "name textures one by one");
    }

    void check_settings(const std::vector<Shot>& shots) const {
        std::vector<Model> models;
        for (const Shot& shot : shots)
            for (size_t row = 0; row < std::max<size_t>(assets_.size(), 1); ++row)
                models.push_back(shot.look.model_for(asset(row)));
        require_params(shots[0].look.settings, models);
    }

    [[nodiscard]] Texture draw_sheet(const std::vector<Shot>& shots) const {
        ContactSheet sheet{
            .cell_size = shots[0].view.size,
            .render_cell = [&](size_t row, size_t column) { return render(shots[column], row); }};
        for (const Shot& shot : shots)
            sheet.columns.push_back(shot.label);
        for (const Asset& shown : assets_)
            sheet.rows.push_back({shown.name, note_on(sheet.rows.size(), shots[0].look),
                                  shown.texture, shown.encoding});
        if (assets_.empty())
            sheet.rows.push_back({note_on(0, shots[0].look), "no texture"});
        return draw_contact_sheet(sheet);
    }

    std::vector<std::string> inputs_;
    std::vector<Node> models_, settings_, lights_, sweeps_;
    Node output_, size_, samples_, workflow_, filter_, wrap_, encoding_, distance_, background_,
        variant_;
    bool sheet_ = false;
    bool as_imported_ = false;
    bool force_ = false;

    Looks looks_{{}, std::nullopt};
    std::vector<Asset> assets_;
    std::vector<ImportSettings> imports_; ///< one per asset, with --as-imported
    bool failed_ = false;
};

} // namespace

const CommandInfo preview_command{
    "preview", "Show a ramp on a lit sphere",
    "rampkit preview sketch\n"
    "rampkit preview ramp.png --light -1,0.4,0.3 -o ball.png\n"
    "rampkit preview Assets/ramp.png --as-imported --sheet -o import.png\n"
    "rampkit preview sketch --model lambert-ramp --sweep scale=1,0.5,0.1 -o sheet.png",
    create_command<PreviewCommand>};

} // namespace rampkit
