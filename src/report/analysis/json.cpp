#include "color/css_color.hpp"
#include "report/analysis/analysis.hpp"
#include "report/ordered_json.hpp"

namespace rampkit {
namespace {

OrderedJson profile_json(const Profile& profile) {
    OrderedJson bands = OrderedJson::array();
    for (const Band& band : profile.bands())
        bands.push_back({{"from_degrees", rounded(band.from_degrees, 1)},
                         {"to_degrees", rounded(band.to_degrees, 1)},
                         {"color", hex_text(band.color)}});
    OrderedJson dips = OrderedJson::array();
    for (const Dip& dip : profile.dips())
        dips.push_back({{"from_degrees", rounded(dip.from_degrees, 1)},
                        {"to_degrees", rounded(dip.to_degrees, 1)},
                        {"depth", rounded(dip.depth, 4)},
                        {"codes", rounded(dip.codes, 2)}});
    const std::optional<double> terminator = profile.terminator_degrees();
    const Step step = profile.largest_step();
    const OrderedJson none;
    return {{"bands", bands},
            {"terminator_degrees", terminator ? OrderedJson(rounded(*terminator, 1)) : none},
            {"dips", dips},
            {"largest_step", step.size == 0 ? none
                                            : OrderedJson{{"degrees", rounded(step.degrees, 1)},
                                                          {"size", rounded(step.size, 4)},
                                                          {"codes", rounded(step.codes, 2)}}}};
}

OrderedJson table_json(const TableIdentity& found) {
    const auto& turn = found.table.layout.turn;
    OrderedJson object{{"name", found.name()},
                       {"layout", found.layout_name()},
                       {"transposed", turn.transposed},
                       {"flipped", turn.flipped},
                       {"mirrored", turn.mirrored},
                       {"srgb_encoded", found.srgb_encoded},
                       {"max_error", rounded(found.largest_error, 8)},
                       {"mean_error", rounded(found.mean_error, 8)}};
    if (found.sheen_error)
        object["sheen_error"] = rounded(*found.sheen_error, 8);
    return object;
}

} // namespace

std::string analysis_json(const Analysis& analysis) {
    const Texture& texture = analysis.texture();
    OrderedJson ranges;
    for (size_t i = 0; i < texture.channels(); ++i)
        ranges[std::string(1, "rgba"[i])] = {rounded(analysis.ranges[i].lowest, 6),
                                             rounded(analysis.ranges[i].highest, 6)};
    OrderedJson profiles = OrderedJson::array();
    for (const Profile& profile : analysis.profiles)
        profiles.push_back(profile_json(profile));
    return pretty_json({{"path", analysis.path},
                        {"width", texture.width()},
                        {"height", texture.height()},
                        {"depth", name_of(depth_names, texture.depth())},
                        {"encoding", name_of(encoding_names, analysis.encoding)},
                        {"kind", name_of(texture_kind_names, analysis.layout.kind)},
                        {"rows", analysis.layout.rows},
                        {"model", analysis.model.name},
                        {"model_assumed", analysis.model_assumed},
                        {"reachable", rounded(analysis.reach->share(), 6)},
                        {"missed_detail", rounded(analysis.missed_detail, 6)},
                        {"channels_read", analysis.channels_read},
                        {"has_alpha", texture.has_alpha()},
                        {"range", ranges},
                        {"bands", analysis.band_count()},
                        {"monotonic", analysis.monotonic},
                        {"profiles", profiles},
                        {"table", analysis.table ? table_json(*analysis.table) : OrderedJson()}});
}

} // namespace rampkit
