#include "cli/command.hpp"

#include "base/parallel.hpp"

#include <CLI/CLI.hpp>

namespace rampkit {
namespace {

CLI::Option* add_valued(CLI::App& app, const std::string& usage, const std::string& help,
                        const std::function<void(Node)>& take) {
    const size_t space = usage.find(' ');
    const std::string names = usage.substr(0, space);
    const Place place{names.substr(0, names.find(','))};
    const auto store = [=](const CLI::results_t& values) {
        for (const std::string& value : values)
            take(Node::scalar(value, place));
        return true;
    };
    return app.add_option(names, store, help)->type_name(usage.substr(space + 1));
}

} // namespace

void Arguments::inputs(const std::string& name, std::vector<std::string>& values,
                       const std::string& help) {
    app_.add_option(name, values, help)->type_name("");
}

void Arguments::option(const std::string& usage, Node& value, const std::string& help) {
    add_valued(app_, usage, help, [&value](Node given) { value = std::move(given); });
}

void Arguments::repeated(const std::string& usage, std::vector<Node>& values,
                         const std::string& help) {
    add_valued(app_, usage, help, [&values](Node given) {
        values.push_back(std::move(given));
    })->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

void Arguments::flag(const std::string& name, bool& value, const std::string& help) {
    app_.add_flag(name, value, help);
}

Exit run_command_line(std::span<const CommandInfo> commands, int argc, const char* const* argv) {
    CLI::App app("Bakes, previews and checks ramp and BRDF textures.", "rampkit");
    app.set_version_flag("--version", "rampkit " RAMPKIT_VERSION);
    app.require_subcommand(0, 1);
    app.allow_windows_style_options(false); // or /ramps/a.png is an option there
    Node threads;
    const auto declare_threads = [&](CLI::App& owner) {
        Arguments(owner).option("--threads N", threads, "Threads to use (default: one per core)");
    };
    declare_threads(app);

    std::unique_ptr<Command> command;
    for (const CommandInfo& info : commands) {
        CLI::App* parser = app.add_subcommand(std::string(info.name), std::string(info.summary));
        // Only the chosen command's options are built, which shortens every start.
        parser->preparse_callback([&, parser](size_t) {
            parser->footer("Examples:\n  " + replace_all(info.examples, "\n", "\n  "));
            command = info.create();
            Arguments arguments(*parser);
            command->declare(arguments);
            declare_threads(*parser);
        });
    }
    try {
        app.parse(argc, argv);
    } catch (const CLI::ParseError& error) {
        if (error.get_exit_code() == 0)
            return static_cast<Exit>(app.exit(error));
        if (!command && argc > 1 && argv[1][0] != '-')
            throw Error({}, "unknown command " + in_quotes(argv[1]),
                        suggestion(argv[1], names_in(commands)));
        throw Error({}, error.what(),
                    fmt::format("see: rampkit {}--help",
                                command ? app.get_subcommands()[0]->get_name() + " " : ""));
    }
    if (!command) {
        std::fputs(app.help().c_str(), stderr);
        return Exit::failed;
    }
    if (threads)
        set_thread_count(threads.integer(1, 1024));
    return command->run();
}

} // namespace rampkit
