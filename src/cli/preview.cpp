#include "report/preview/preview.hpp"
#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "color/css_color.hpp"
#include "model/library.hpp"
#include "report/preview/terminal_picture.hpp"

namespace rampkit {
namespace {

class PreviewCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("INPUT", inputs_,
                         "Presets, folders of them, built-ins' names, CSS gradients or textures");
        arguments.option("-o,--output FILE", output_,
                         "The picture to write (default: draw in the terminal)");
        arguments.repeated("--model MODEL", variations_.models,
                           "A built-in's name or a .model.yaml file");
        look_.declare_all_but_model(arguments);
        arguments.option("--filter NAME", filter_,
                         "bilinear or point (default: as the model expects)");
        arguments.option("--wrap NAME", wrap_,
                         "clamp, repeat or mirror (default: as the model expects)");
        arguments.repeated("--light X,Y,Z", variations_.lights,
                           "Towards the light (default: 0.5,0.6,0.62)");
        arguments.option("--size N", size_,
                         "Pixels across the sphere (default: 512; 128 on a sheet)");
        arguments.option("--samples N", samples_, "NxN samples per pixel (default: 4)");
        arguments.option("--camera-distance D", distance_,
                         "Perspective, from D radii away (default: orthographic)");
        arguments.option("--background COLOR", background_,
                         "Behind the sphere (default: transparent)");
        arguments.option("--variant NAME", variant_,
                         "Which variant (default: the first; all on a sheet)");
        arguments.flag(
            "--as-imported", variations_.imported,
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
        variations_.sweeps = read_settings(sweeps_);
        sheet_ = sheet_ || inputs.size() > 1 || variations_.need_sheet();
        if (sheet_ && !output_)
            throw Error({}, "a contact sheet does not fit in the terminal", "add: -o sheet.png");
        if (variations_.imported && inputs_.empty())
            throw Error({"--as-imported"}, "there is no texture to import", "name one as INPUT");
        const Looks looks = look_.read();
        const std::vector<Shot> shots =
            plan_shots({"", base_look(looks), base_view()}, variations_, sheet_);
        const std::vector<Previewed> rows = load(inputs, looks);
        if (rows.empty() && !failed_)
            throw Error({inputs_[0]}, "there is no preset here", "name textures one by one");
        if (!rows.empty())
            show(rows, shots);
        return failed_ ? Exit::failed : Exit::fine;
    }

private:
    [[nodiscard]] Look base_look(const Looks& looks) const {
        Look look = looks.flags();
        if (inputs_.empty())
            look.model = builtin_model("lambert");
        look.hints.wrap_u = look.hints.wrap_v = wrap_.optional_choice(wrap_names);
        look.hints.filter = filter_.optional_choice(filter_names);
        return look;
    }

    [[nodiscard]] int default_size() const {
        if (output_)
            return sheet_ ? 128 : SphereView{}.size;
        const TerminalSize terminal = terminal_size();
        return std::clamp(std::min(terminal.columns, 2 * terminal.rows - 4), 8, 64);
    }

    [[nodiscard]] SphereView base_view() const {
        SphereView view{.size = size_ ? size_.integer(1, limits::side) : default_size()};
        checked_size(view.size, view.size, size_.place());
        if (output_)
            view.depth = writable_depths(output_file(output_, "a.png"), output_.place()).front();
        if (sheet_ && is_float(view.depth))
            output_.fail("a contact sheet has 8 bits", "write a .png file");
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

    std::vector<Previewed> load(const std::vector<FoundInput>& inputs, const Looks& looks) {
        if (inputs_.empty())
            return {{.workflow = looks.flags().workflow}};
        std::vector<std::vector<Previewed>> loaded(inputs.size());
        std::vector<std::optional<Error>> errors(inputs.size());
        parallel_each(inputs.size(), [&](size_t i) {
            errors[i] = attempt([&] {
                loaded[i] = load_previewed(inputs[i], variant_, looks, variations_.imported);
            });
        });
        std::vector<Previewed> rows;
        for (size_t i = 0; i < inputs.size(); ++i) {
            std::ranges::move(loaded[i], std::back_inserter(rows));
            if (errors[i]) {
                print_error(*errors[i]);
                failed_ = true;
            }
        }
        return rows;
    }

    void show(const std::vector<Previewed>& rows, const std::vector<Shot>& shots) const {
        std::vector<Model> models;
        for (const Shot& shot : shots)
            for (const Previewed& row : rows)
                models.push_back(row.model(shot));
        require_params(shots[0].look.settings, models);
        if (sheet_)
            return write("sheet", draw_preview_sheet(rows, shots));

        const Previewed& shown = rows[0];
        Texture ball = shown.render(shots[0]);
        const std::string caption = shown.caption(shots[0]);
        if (output_)
            return write(shown.asset ? path_text(to_path(shown.asset->name).stem()) : "sphere",
                         std::move(ball), caption);
        print(terminal_picture(ball, wants_color(stdout)));
        if (caption.find("; ") != std::string::npos) // It says more than the model's name.
            print_line(caption);
    }

    void write(const std::string& name, Texture picture, std::string_view caption = {}) const {
        const fs::path path = output_file(output_, name + "-preview.png");
        print_written(path, write_picture(path, std::move(picture), {"preview"}, force_), caption);
    }

    std::vector<std::string> inputs_;
    LookFlags look_;
    Variations variations_;
    std::vector<Node> sweeps_;
    Node output_, size_, samples_, filter_, wrap_, distance_, background_, variant_;
    bool sheet_ = false;
    bool force_ = false;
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
