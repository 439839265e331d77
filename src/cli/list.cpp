#include "check/rule.hpp"
#include "cli/commands.hpp"
#include "cli/console.hpp"
#include "model/library.hpp"
#include "preset/preset.hpp"
#include "tables/table.hpp"

namespace rampkit {
namespace {

struct Listed {
    std::string_view name;
    std::string description;
};

std::vector<Listed> listed_presets() {
    std::vector<Listed> entries;
    for (const std::string_view name : builtin_preset_names()) {
        const std::vector<Preset> presets = load_presets(std::string(name));
        std::string description = presets[0].root.required("description").text();
        for (size_t i = 0; i < presets.size() && presets.size() > 1; ++i)
            description += (i == 0 ? " Variants: " : ", ") + presets[i].variant;
        entries.push_back({name, description});
    }
    return entries;
}

std::vector<Listed> listed_models() {
    std::vector<Listed> entries;
    for (const std::string_view name : builtin_model_names())
        entries.push_back({name, builtin_model(name).description});
    return entries;
}

std::vector<Listed> listed_rules() {
    std::vector<Listed> entries;
    entries.reserve(all_rules.size());
    for (const Rule* rule : all_rules)
        entries.push_back({rule->name, std::string(rule->summary)});
    return entries;
}

std::vector<Listed> listed_tables() {
    std::vector<Listed> entries;
    for (const TableInfo& table : table_infos())
        entries.push_back({table.name, std::string(table.description)});
    return entries;
}

constexpr auto listings = std::to_array<Named<std::vector<Listed> (*)()>>({
    {"presets", listed_presets},
    {"models", listed_models},
    {"rules", listed_rules},
    {"tables", listed_tables},
});

void print_listing(const std::vector<Listed>& entries, std::string_view indent) {
    size_t width = 0;
    for (const Listed& entry : entries)
        width = std::max(width, entry.name.size());
    for (const Listed& entry : entries)
        print_line(fmt::format("{}{:<{}}  {}", indent, entry.name, width, entry.description));
}

class ListCommand final : public Command {
public:
    void declare(Arguments& arguments) override {
        arguments.inputs("KIND", kinds_, join(names_in(listings)) + " (default: all)");
    }

    Exit run() override {
        for (const std::string& kind : kinds_)
            print_listing(Node::scalar(kind, {}).choice(listings)(), "");
        for (size_t i = 0; i < listings.size() && kinds_.empty(); ++i) {
            print(fmt::format("{}{}:\n", i == 0 ? "" : "\n", listings[i].name));
            print_listing(listings[i].value(), "  ");
        }
        return Exit::fine;
    }

private:
    std::vector<std::string> kinds_;
};

} // namespace

const CommandInfo list_command{"list", "List what is built in", "rampkit list presets",
                               create_command<ListCommand>};

} // namespace rampkit
