#include "preset/import/import.hpp"

#include "base/limits.hpp"
#include "base/yaml.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "gradient/css_gradient.hpp"
#include "model/library.hpp"
#include "preset/gradient_file.hpp"

#include <map>

namespace rampkit {
namespace {

/// A gradient's name as part of a file's.
std::string file_name_part(std::string_view name) {
    std::string part;
    for (const char c : lowercase(name.substr(0, 100)))
        if (is_name_character(c) || static_cast<uint8_t>(c) > 127)
            part += c;
        else if (!part.empty() && !part.ends_with('-'))
            part += '-';
    return part.ends_with('-') ? part.substr(0, part.size() - 1) : part;
}

class ImportCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("FILE", inputs_,
                         "Gradient files, palettes, textures, pictures of a ball or CSS gradients");
        arguments.option("-o,--output FILE|DIR", output_,
                         "The preset to write (default: beside the input)");
        arguments.flag("--list", list_, "Print the names of a file's gradients, and write nothing");
        arguments.option("--name NAME", name_,
                         "Which gradient, by name or number (default: the first)");
        arguments.option("--tolerance CODES", tolerance_,
                         "How far the stops may be from a texture (default: 1)");
        arguments.flag("--sphere", sphere_, "The picture is a lit ball: recover its ramp");
        arguments.option("--light X,Y,Z", light_, "Towards the ball's light (default: estimated)");
        arguments.option("--model MODEL", model_,
                         "The preset's model: a built-in's name or a .model.yaml file");
        arguments.flag("--force", force_, "Replace a preset that was written or edited by hand");
    }

    Exit run() override {
        if (inputs_.empty())
            throw Error({}, "there is nothing to import",
                        "name a file, such as: rampkit import skin.png");
        if (light_ && !sphere_)
            light_.fail("only a ball has a light", "add --sphere");
        if (light_)
            options_.light = read_direction(light_);
        if (tolerance_)
            options_.tolerance = tolerance_.number(0, 255);
        if (model_)
            options_.model = load_model(model_);

        Exit exit = Exit::fine;
        for (const std::string& input : inputs_)
            if (const auto error =
                    attempt([&] { list_ ? list_names(input) : import_one(input); })) {
                print_error(*error);
                exit = Exit::failed;
            }
        return exit;
    }

private:
    void list_names(const std::string& input) const {
        const GradientFile file(to_path(input));
        for (const std::string_view name : file.names())
            print_line(inputs_.size() > 1 ? fmt::format("{}: {}", input, name) : std::string(name));
    }

    [[nodiscard]] fs::path preset_path(const std::string& input) const {
        const fs::path source = to_path(is_css_gradient(input) ? "gradient" : input);
        const fs::path name = to_path(path_text(source.stem()) +
                                      (name_ ? "-" + file_name_part(name_.text()) : "") + ".yaml");
        if (!output_)
            return source.parent_path() / name;
        const fs::path output = to_path(output_.text());
        if (inputs_.size() > 1 || names_folder(output))
            return output / name;
        if (!is_yaml_file(output))
            output_.fail("a preset's name ends in .yaml", "to make a texture, use: rampkit bake");
        return output;
    }

    [[nodiscard]] ImportedPreset convert(const std::string& input) const {
        const fs::path file = to_path(input);
        const bool is_picture = !is_css_gradient(input) && !is_gradient_file(file);
        if (is_yaml_file(file))
            throw Error({input}, "this is a preset already", "bake it with: rampkit bake");
        if (sphere_ && !is_picture)
            throw Error({input}, "this is a gradient, not a picture of a ball",
                        "leave out --sphere");
        if (name_ && !is_gradient_file(file))
            name_.fail(input + " has no named gradients", "leave out --name");
        if (is_picture)
            return sphere_ ? import_ball(file, options_) : import_texture(file, options_);
        if (is_css_gradient(input))
            return import_gradient(css_as_foreign(input, {"<gradient>", 1, 1}), "a CSS gradient",
                                   options_);
        const ForeignGradient gradient = GradientFile(file).pick(name_);
        const std::string which =
            gradient.name == "1" && !name_ ? "" : in_quotes(gradient.name) + " in ";
        return import_gradient(gradient, which + path_text(file.filename()), options_);
    }

    void import_one(const std::string& input) {
        options_.preset = preset_path(input);
        // Names that differ only in letter case are one file on Windows and macOS.
        std::vector<fs::path>& alike =
            written_[lowercase(path_text(options_.preset.lexically_normal()))];
        std::error_code missing;
        if (std::ranges::any_of(alike, [&](const fs::path& earlier) {
                return fs::equivalent(earlier, options_.preset, missing);
            }))
            throw Error({input},
                        fmt::format("another input has just been imported to {}",
                                    path_text(options_.preset)),
                        "import this one by itself, with -o");
        const ImportedPreset imported = convert(input);
        if (imported.text.size() > limits::yaml_bytes)
            throw Error({input}, "the gradient has more stops than a preset can hold",
                        "refer to it instead, with: gradient: {file: ...}");
        const Written written =
            write_marked_text(options_.preset, {"preset", imported.text, hash_comment}, force_);
        alike.push_back(options_.preset);
        print_written(
            options_.preset, written,
            join(std::vector<std::string_view>(imported.notes.begin(), imported.notes.end()),
                 "; "));
    }

    std::vector<std::string> inputs_;
    Node output_, name_, tolerance_, light_, model_;
    bool list_ = false;
    bool sphere_ = false;
    bool force_ = false;

    ImportOptions options_;
    std::map<std::string, std::vector<fs::path>> written_;
};

} // namespace

const CommandInfo import_command{"import",
                                 "Turn a gradient file, a texture or a painted ball into a preset",
                                 "rampkit import skin.png\n"
                                 "rampkit import sunsets.grd --name Dusk -o dusk.yaml\n"
                                 "rampkit import --sphere ball.png -o clay.yaml",
                                 create_command<ImportCommand>};

} // namespace rampkit
