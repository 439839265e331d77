#include "preset/direction.hpp"

namespace rampkit {

Vec3<double> read_direction(const Node& node) {
    std::vector<Node> parts;
    if (node.is_list())
        parts.assign(node.items().begin(), node.items().end());
    else
        for (const std::string_view part : split(node.text(), ','))
            parts.push_back(Node::scalar(std::string(part), node.place()));
    if (parts.size() != 3)
        node.fail((node.is_list() ? "this" : in_quotes(node.text())) + " is not a direction",
                  "write x,y,z with decimal points, such as 0.5,0.6,0.62");
    Vec3<double> result{};
    for (size_t i = 0; i < parts.size(); ++i)
        result[i] = parts[i].number(-1e9, 1e9);
    if (dot(result, result) < 1e-40)
        node.fail("0,0,0 is not a direction", "x is right, y is up and z is towards the viewer");
    return result;
}

} // namespace rampkit
