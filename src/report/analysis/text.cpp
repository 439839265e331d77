#include "color/css_color.hpp"
#include "report/analysis/analysis.hpp"

#include <fmt/ranges.h>

namespace rampkit {
namespace {

std::string angle_text(double degrees) {
    return fmt::format("{:.0f}\u00B0", degrees);
}

std::string codes_text(double codes) {
    return codes == 1 ? "1 code" : fmt::format("{:.{}f} codes", codes, codes < 1 ? 2 : 0);
}

std::string bands_text(const std::vector<Band>& bands) {
    if (bands.empty())
        return "none";
    std::string text = fmt::format("{}: {}", bands.size(), hex_text(bands[0].color));
    for (const Band& band : std::span(bands).subspan(1))
        text += fmt::format(" |{}| {}", angle_text(band.from_degrees), hex_text(band.color));
    return text;
}

std::string dips_text(const std::vector<Dip>& dips) {
    const Dip deepest = std::ranges::max(dips, {}, &Dip::depth);
    const std::string from = angle_text(deepest.from_degrees);
    const std::string to = angle_text(deepest.to_degrees);
    return fmt::format(
        "{}{} {}",
        dips.size() > 1 ? counted(dips.size(), "dip") + ", the deepest by " : "it dips by ",
        codes_text(deepest.codes), from == to ? "at " + from : "from " + from + " to " + to);
}

std::string terminator_text(const Profile& profile) {
    const std::optional<double> degrees = profile.terminator_degrees();
    return degrees ? angle_text(*degrees) + " from the light" : "none";
}

std::vector<Fact> profile_facts(const Analysis& analysis) {
    const Profile& profile = analysis.profiles.front();
    const std::vector<Dip> dips = profile.dips();
    const Step step = profile.largest_step();
    return {{"bands", bands_text(profile.bands())},
            {"terminator", terminator_text(profile)},
            {"monotonic", analysis.monotonic ? "yes"
                          : dips.empty()     ? "no: it dips where the surface turns from the viewer"
                                             : "no: " + dips_text(dips)},
            {"largest step", step.size == 0
                                 ? "none"
                                 : fmt::format("{} at {} (Oklab {:.3f})", codes_text(step.codes),
                                               angle_text(step.degrees), step.size)}};
}

std::string row_text(const Profile& profile) {
    const std::vector<Band> bands = profile.bands();
    const std::vector<Dip> dips = profile.dips();
    const std::optional<double> edge = profile.terminator_degrees();
    return (bands.empty() ? "smooth" : counted(bands.size(), "band")) +
           (edge ? ", terminator at " + angle_text(*edge) : "") +
           (dips.empty() ? "" : "; " + dips_text(dips));
}

std::string reach_text(const Analysis& analysis) {
    const double share = analysis.reach->share();
    std::string text = fmt::format("{:.{}f}% of the texels", 100 * share, share < 0.1 ? 1 : 0);
    if (!analysis.slice.empty()) {
        std::vector<std::string> values;
        for (const auto& [name, value] : analysis.slice)
            values.push_back(fmt::format("{} {:.4g}", name, value));
        return fmt::format("{} at {}; other values read others", text, fmt::join(values, " and "));
    }
    if (analysis.missed_detail >= 0.005)
        return fmt::format("{}; {:.0f}% have a colour that never shows", text,
                           100 * analysis.missed_detail);
    return share < 1 ? text + "; the rest have no other colours" : text;
}

std::string model_text(const Analysis& analysis) {
    if (!analysis.model_assumed)
        return analysis.model.name;
    return fmt::format("{}, assumed ({})", analysis.model.name,
                       analysis.may_be_matcap ? "it looks like a matcap: try --model matcap"
                                              : "name yours with --model");
}

std::string range_text(const Analysis& analysis, size_t channel) {
    const auto [lowest, highest] = analysis.ranges[channel];
    const Depth depth = analysis.texture().depth();
    const float scale = depth == Depth::u8 ? 255 : 65535;
    return is_float(depth) ? fmt::format("{:.4g}..{:.4g}", lowest, highest)
                           : fmt::format("{:.0f}..{:.0f}", lowest * scale, highest * scale);
}

std::string colors_text(const Analysis& analysis) {
    std::vector<std::string> parts;
    for (size_t channel = 0; channel < 3; ++channel)
        parts.push_back(fmt::format(
            "{} {}{}", std::array{"red", "green", "blue"}[channel], range_text(analysis, channel),
            analysis.channels_read.find("rgb"[channel]) == std::string::npos ? " (unread)" : ""));
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string alpha_text(const Analysis& analysis) {
    const bool is_read = analysis.channels_read.ends_with('a');
    if (!analysis.texture().has_alpha())
        return is_read ? "none, though the model reads it" : "none";
    return range_text(analysis, 3) + (is_read ? "" : " (unread)");
}

} // namespace

std::string analysis_heading(const Analysis& analysis) {
    const Texture& texture = analysis.texture();
    std::string kind(name_of(texture_kind_names, analysis.layout.kind));
    if (analysis.layout.kind == TextureKind::atlas)
        kind += fmt::format(" of {} rows", analysis.layout.rows);
    return fmt::format("{}, {}x{}, {}{}, {}", kind, texture.width(), texture.height(),
                       name_of(depth_names, texture.depth()),
                       is_float(texture.depth()) ? "" : " bits",
                       name_of(encoding_names, analysis.encoding));
}

std::vector<Fact> analysis_facts(const Analysis& analysis) {
    std::vector<Fact> facts{{"model", model_text(analysis)}, {"reachable", reach_text(analysis)}};
    if (analysis.table) {
        facts.push_back({"table", analysis.table->summary()});
        if (analysis.table->srgb_encoded)
            facts.push_back({"", "its numbers went through the sRGB curve: bake it again as data"});
    } else if (analysis.profiles.size() > 1) {
        for (size_t row = 0; row < analysis.profiles.size(); ++row)
            facts.push_back({fmt::format("row {}", row), row_text(analysis.profiles[row])});
    } else if (analysis.follows_light) {
        std::ranges::move(profile_facts(analysis), std::back_inserter(facts));
    }
    facts.push_back({"range", colors_text(analysis)});
    facts.push_back({"alpha", alpha_text(analysis)});
    return facts;
}

std::string analysis_text(const Analysis& analysis) {
    std::string text =
        fmt::format("{}: {}\n", printable(analysis.path), analysis_heading(analysis));
    for (const auto& [label, value] : analysis_facts(analysis))
        text += fmt::format("  {:<14}{}\n", label, printable(value));
    return text;
}

} // namespace rampkit
