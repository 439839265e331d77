#include "engine/shader/shader.hpp"

#include "base/yaml.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "model/library.hpp"

namespace rampkit {
namespace {

class ShaderCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("MODEL|PRESET", inputs_, "A model, or a preset or texture that names one");
        arguments.option("--for TARGET", target_, join(names_in(shader_target_names)));
        arguments.repeated("--set NAME=VALUE", settings_, "Change a parameter's default");
        arguments.option("--variant NAME", variant_, "Which variant (default: the first)");
        arguments.option("--workflow NAME", workflow_, "linear (default) or gamma");
        arguments.option("-o,--output FILE", output_, "Where to write (default: standard output)");
        arguments.flag("--force", force_, "Replace a file that is not an unedited shader");
    }

    Exit run() override {
        if (inputs_.size() != 1)
            throw Error({}, "name one model or preset",
                        "such as: rampkit shader half-lambert-ramp --for unity");
        if (!target_)
            throw Error({}, "which engine is the shader for?",
                        "add --for with one of: " + join(names_in(shader_target_names)));
        const ShaderTarget target = target_.choice(shader_target_names);
        ShaderRequest request = load_request(inputs_[0]);
        request.workflow = workflow_.optional_choice(workflow_names).value_or(Workflow::linear);
        if (request.workflow == Workflow::gamma && !has_gamma_workflow(target))
            workflow_.fail(target_.text() + " lights in linear light", "leave out --workflow");

        const std::string text = print_shader(request, target);
        if (!output_) {
            print(text);
            return Exit::fine;
        }
        const fs::path path =
            output_file(output_, request.name + std::string(shader_extension(target)));
        print_written(path, write_marked_text(path, {"shader", text, slash_comment}, force_));
        return Exit::fine;
    }

private:
    /// A bare word that is nothing else counts too, so that a typo gets a model's name suggested.
    static bool names_model(const std::string& input) {
        const fs::path path = to_path(input);
        if (is_yaml_file(path))
            return is_model_file(path) || load_yaml(path)["color"];
        return std::ranges::binary_search(builtin_model_names(), lowercase(input)) ||
               !(is_preset_input(input) || is_file(path) || path.has_extension() ||
                 nearest_word(input, builtin_preset_names()));
    }

    [[nodiscard]] ShaderRequest load_request(const std::string& input) const {
        const std::vector<Setting> settings = read_settings(settings_);
        if (names_model(input)) {
            Model model = load_model(Node::scalar(input, {}));
            require_params(settings, {&model, 1});
            apply_settings(model, settings);
            return {model, model.name, model.intended().encoding.value_or(Encoding::srgb)};
        }
        const Asset asset = load_assets({input}, variant_).front();
        require_params(settings, {&asset.model, 1});
        return {Look{.settings = settings}.model_for(&asset),
                asset.preset ? asset.name : path_text(asset.file.stem()), asset.encoding};
    }

    std::vector<std::string> inputs_;
    std::vector<Node> settings_;
    Node target_, variant_, workflow_, output_;
    bool force_ = false;
};

} // namespace

const CommandInfo shader_command{"shader", "Print a lighting model as a shader",
                                 "rampkit shader half-lambert-ramp --for unity -o Toon.shader\n"
                                 "rampkit shader skin.yaml --for godot4 --set ambient=#112",
                                 create_command<ShaderCommand>};

} // namespace rampkit
