#include "base/template.hpp"

#include "base/text.hpp"

namespace rampkit {

std::string fill_template(std::string_view text,
                          const std::map<std::string_view, std::string>& fields) {
    std::string result;
    for (std::string_view line : split(trim(text), '\n')) {
        const std::string_view content = trim(line);
        if (content.starts_with("{{") && content.find("}}") == content.size() - 2) {
            const std::string_view indent = line.substr(0, line.find('{'));
            const std::string_view value = fields.at(content.substr(2, content.size() - 4));
            if (!value.empty())
                for (const std::string_view part :
                     split(value.substr(0, value.find_last_not_of('\n') + 1), '\n'))
                    result.append(part.empty() ? "" : indent).append(part).append("\n");
            continue;
        }
        for (size_t open = 0; (open = line.find("{{")) != std::string_view::npos;) {
            const size_t close = line.find("}}", open);
            result.append(line.substr(0, open));
            result.append(fields.at(line.substr(open + 2, close - open - 2)));
            line.remove_prefix(close + 2);
        }
        result.append(line).append("\n");
    }
    return result;
}

} // namespace rampkit
