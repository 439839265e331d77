#include "report/preview/shots.hpp"

#include "model/library.hpp"
#include "preset/direction.hpp"
#include "report/sheet_lights.hpp"

namespace rampkit {
namespace {

/// Each shot in every one of `count` variations. `vary` changes a shot and returns what to call
/// the change.
template <class Vary>
std::vector<Shot> multiplied(const std::vector<Shot>& shots, size_t count, const Vary& vary) {
    std::vector<Shot> result;
    for (const Shot& shot : shots)
        for (size_t i = 0; i < count; ++i) {
            Shot& varied = result.emplace_back(shot);
            const std::string label = vary(varied, i);
            if (count > 1)
                varied.label += (varied.label.empty() ? "" : ", ") + label;
        }
    return count == 0 ? shots : result;
}

} // namespace

std::vector<Shot> plan_shots(const Shot& base, const Variations& variations, bool for_sheet) {
    std::vector<Shot> shots{base};
    shots = multiplied(shots, variations.models.size(), [&](Shot& shot, size_t i) {
        return shot.look.model.emplace(load_model(variations.models[i])).name;
    });
    for (const Setting& sweep : variations.sweeps) {
        const std::vector<std::string_view> values =
            split_outside_parentheses(sweep.value.text(), ",");
        shots = multiplied(shots, values.size(), [&](Shot& shot, size_t i) {
            shot.look.settings.push_back(
                {sweep.name, Node::scalar(std::string(values[i]), sweep.value.place())});
            return fmt::format("{} = {}", sweep.name.text(), values[i]);
        });
    }
    shots = multiplied(shots, variations.lights.size(), [&](Shot& shot, size_t i) {
        shot.view.light = read_direction(variations.lights[i]);
        return "light " + variations.lights[i].text();
    });
    if (variations.imported)
        return multiplied(shots, for_sheet ? 2 : 1, [&](Shot& shot, size_t i) {
            shot.imported = !for_sheet || i == 1;
            return shot.imported ? "imported" : "intended";
        });
    if (!for_sheet || shots.size() > 1 || !variations.lights.empty() || !variations.sweeps.empty())
        return shots;
    return multiplied(shots, sheet_lights.size(), [](Shot& shot, size_t i) {
        shot.view.light = sheet_lights[i].towards();
        return sheet_lights[i].label();
    });
}

} // namespace rampkit
