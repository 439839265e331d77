#include "preset/references.hpp"

#include "base/yaml.hpp"
#include "preset/inputs.hpp"
#include "preset/variables.hpp"

namespace rampkit {
namespace {

void collect_input_texts(const Node& node, std::set<std::string>& texts) {
    if (node.is_scalar())
        texts.insert(node.text());
    if (node.is_list())
        for (const Node& item : node.items())
            collect_input_texts(item, texts);
    if (node.is_map())
        for (const auto& [key, value] : node.entries())
            if (!key.is_scalar() || !equal_ignoring_case(key.text(), "output"))
                collect_input_texts(value, texts);
}

bool looks_like_file_name(const std::string& text) {
    const std::string extension = extension_of(to_path(text));
    return extension.size() > 2 && is_letter(extension[1]);
}

} // namespace

std::set<std::string> possible_references(const fs::path& file) {
    std::set<std::string> texts;
    // The presets that a project names are inputs of their own.
    if (!is_yaml_file(file) || file.filename() == project_file_name)
        return texts;
    attempt([&] { // Whoever loads the file reports its faults.
        const Node root = load_yaml(file);
        collect_input_texts(root, texts);
        const std::vector<std::string> variants = variant_names(root);
        if (variants.empty() && root["vars"])
            collect_input_texts(expand_variables(root, ""), texts);
        for (const std::string& variant : variants)
            collect_input_texts(expand_variables(root, variant), texts);
    });
    return texts;
}

void visit_with_references(const fs::path& file,
                           const std::function<void(const fs::path&)>& visit) {
    std::set<fs::path> visited;
    for (std::vector<fs::path> due{file}; !due.empty();) {
        const fs::path next = std::move(due.back());
        due.pop_back();
        if (!visited.insert(next.lexically_normal()).second)
            continue;
        visit(next);
        for (const std::string& text : possible_references(next))
            if (looks_like_file_name(text))
                due.push_back(path_beside(next, text));
    }
}

} // namespace rampkit
