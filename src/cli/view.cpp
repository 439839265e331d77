#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "cli/flags.hpp"
#include "cli/watching.hpp"
#include "report/view/page.hpp"
#include "report/view/page_file.hpp"

namespace rampkit {
namespace {

class ViewCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("INPUT", inputs_,
                         "Presets, folders of them, built-ins' names, CSS gradients or textures");
        arguments.option("-o,--output FILE", output_, "The page to write (default: view.html)");
        arguments.flag("--watch", watch_, "Update the open page whenever an input is saved");
        arguments.option("--model MODEL", options_.model,
                         "A built-in's name or a .model.yaml file");
        arguments.repeated("--set NAME=VALUE", settings_, "Override a parameter of the model");
        arguments.option("--light X,Y,Z", light_, "Towards the light (default: 0.5,0.6,0.62)");
        arguments.option("--workflow NAME", workflow_,
                         "linear or gamma (default: the project's, else linear)");
        arguments.flag("--as-imported", options_.as_imported,
                       "Start with the import settings beside each texture applied");
        arguments.option("--variant NAME", options_.variant, "Show only this variant");
        arguments.flag("--force", force_, "Replace a file that is not an unedited page");
    }

    Exit run() override {
        if (inputs_.empty())
            throw Error({}, "there is nothing to view",
                        "name a preset, a folder or a texture, such as: rampkit view sketch");
        options_.settings = read_settings(settings_);
        if (light_)
            options_.light = read_direction(light_);
        options_.workflow = workflow_.optional_choice(workflow_names);
        ViewPage page(options_);
        return watch_ ? keep_updating(page) : write_once(page);
    }

private:
    [[nodiscard]] fs::path output_path() const { return output_file(output_, "view.html"); }

    Exit write_once(ViewPage& page) const {
        const std::vector<Error> errors = page.load(inputs_);
        std::ranges::for_each(errors, print_error);
        if (page.texture_count() == 0 && !errors.empty())
            return Exit::failed;
        if (page.texture_count() == 0)
            throw Error({inputs_[0]}, "there is no preset here", "name textures one by one");
        require_params(options_.settings, page.models());
        print_written(output_path(), write_view_page(output_path(), page.data(), force_),
                      counted(page.texture_count(), "texture"));
        return errors.empty() ? Exit::fine : Exit::failed;
    }

    Exit keep_updating(ViewPage& page) const {
        LivePage live(output_path(), force_);
        watch_inputs(inputs_, [&](InputWatch& watch) {
            if (options_.model)
                watch.follow(to_path(options_.model.text()));
            const std::vector<Error> errors = page.load(inputs_, &watch);
            std::ranges::for_each(errors, print_error);
            if (errors.empty())
                require_params(options_.settings, page.models());
            print_written(output_path(), live.publish(page.data()),
                          counted(page.texture_count(), "texture"));
        });
        return Exit::fine;
    }

    std::vector<std::string> inputs_;
    std::vector<Node> settings_;
    Node output_, light_, workflow_;
    ViewOptions options_;
    bool watch_ = false;
    bool force_ = false;
};

} // namespace

const CommandInfo view_command{"view", "Write a page that shows ramps on lit objects",
                               "rampkit view skin.yaml --watch\n"
                               "rampkit view before.png after.png -o review.html",
                               create_command<ViewCommand>};

} // namespace rampkit
