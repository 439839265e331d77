#pragma once

#include "base/node.hpp"

namespace CLI {
class App;
}

namespace rampkit {

enum class Exit {
    fine = 0,
    found = 1, ///< `check`, `diff` or `bake --check` found something
    failed = 2 ///< bad usage, bad input, a refused overwrite or failed I/O
};

/// Declares a command's arguments. A value arrives as a Node placed at its flag, so it is read,
/// and refused, just as in a file. This also keeps CLI11, which is slow to compile, in one file.
class Arguments {
public:
    explicit Arguments(CLI::App& app) : app_(app) {}

    void inputs(const std::string& name, std::vector<std::string>& values, const std::string& help);
    /// `usage` is like "-o,--output FILE".
    void option(const std::string& usage, Node& value, const std::string& help);
    void repeated(const std::string& usage, std::vector<Node>& values, const std::string& help);
    void flag(const std::string& name, bool& value, const std::string& help);

private:
    CLI::App& app_;
};

/// A command parses, calls and prints. Its work lives in the layers below.
class Command {
public:
    Command() = default;
    Command(const Command&) = delete;
    Command& operator=(const Command&) = delete;
    virtual ~Command() = default;

    virtual void declare(Arguments& arguments) = 0;
    /// May throw Error.
    virtual Exit run() = 0;
};

struct CommandInfo {
    std::string_view name;
    std::string_view summary;
    std::string_view examples; ///< a command a line
    std::unique_ptr<Command> (*create)();
};

template <class Kind>
std::unique_ptr<Command> create_command() {
    return std::make_unique<Kind>();
}

/// Parses the command line and runs the one of `commands` that it names.
Exit run_command_line(std::span<const CommandInfo> commands, int argc, const char* const* argv);

} // namespace rampkit
