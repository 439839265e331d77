#include "tables/identify.hpp"

#include "base/parallel.hpp"
#include "sampler/sampler.hpp"

#include <fmt/core.h>

#include <numeric>

namespace rampkit {
namespace {

/// One block holds a thumbnail of this side.
constexpr size_t thumbnail_side = 16;
static_assert(thumbnail_side * thumbnail_side == lane_count);

std::vector<double> texel_coordinates(int count, bool on_ends) {
    std::vector<double> coordinates;
    for (int i = 0; i < count; ++i)
        coordinates.push_back(on_ends && count > 1 ? i / (count - 1.0) : (i + 0.5) / count);
    return coordinates;
}

double mean_distance(const Lanes& a, const Lanes& b) {
    const Lanes distance = abs(a - b);
    return std::accumulate(distance.values.begin(), distance.values.end(), 0.0) / lane_count;
}

/// A table that a texture may be, with its thumbnail: rows from the bottom, clipped to 0..1.
struct Suspect {
    Table table;
    Vec3<Lanes> thumbnail;
    /// The mean distance up to which a picture is taken for it.
    double tolerance = 0;
};

Suspect make_suspect(const Table& table) {
    const std::vector<double> centers = texel_coordinates(thumbnail_side, false);
    const TableRows rows = sample_table(table, centers, centers);
    Suspect suspect{table};
    Vec3<Lanes> flattened = broadcast({0, 0, 0});
    ColorBlock row;
    for (size_t y = 0; y < thumbnail_side; ++y) {
        rows(static_cast<int>(thumbnail_side - 1 - y), {&row, 1});
        for (size_t channel = 0; channel < 3; ++channel)
            for (size_t x = 0; x < thumbnail_side; ++x) {
                const float value = std::clamp(row.rgb[channel][x], 0.0F, 1.0F);
                suspect.thumbnail[channel][y * thumbnail_side + x] = value;
                for (size_t lane = x; lane < lane_count; lane += thumbnail_side)
                    flattened[channel][lane] += value / thumbnail_side;
            }
    }
    // Well below the distance to the nearest plain ramp, which must never pass for a table.
    for (size_t channel = 0; channel < table.channels(); ++channel)
        suspect.tolerance += 0.6 * mean_distance(suspect.thumbnail[channel], flattened[channel]) /
                             static_cast<double>(table.channels());
    suspect.tolerance = std::min(suspect.tolerance, 0.02);
    return suspect;
}

/// Each table, in the order of its kind, and then its common variations.
const std::vector<Suspect>& suspects() {
    static const std::vector<Suspect> all = [] {
        std::vector<Suspect> list;
        for (const TableInfo& info : table_infos())
            list.push_back(make_suspect({info.value}));
        list.push_back(
            make_suspect({TableKind::dfg_schlick, {.channels = DfgChannels::bias_albedo}}));
        list.push_back(make_suspect({.kind = TableKind::skin, .max_curvature_per_mm = 0.5}));
        return list;
    }();
    return all;
}

/// The texture's thumbnail, turned back as if it held a table that was turned this way.
Vec3<Lanes> unturned(const Vec3<Lanes>& thumbnail, const TableTurn& turn) {
    Vec3<Lanes> result;
    for (size_t lane = 0; lane < lane_count; ++lane) {
        size_t x = turn.transposed ? lane / thumbnail_side : lane % thumbnail_side;
        size_t y = turn.transposed ? lane % thumbnail_side : lane / thumbnail_side;
        x = turn.mirrored ? thumbnail_side - 1 - x : x;
        y = turn.flipped ? thumbnail_side - 1 - y : y;
        for (size_t channel = 0; channel < 3; ++channel)
            result[channel][lane] = thumbnail[channel][y * thumbnail_side + x];
    }
    return result;
}

Vec3<Lanes> thumbnail_of(const Texture& texture, bool decode_srgb) {
    const Lanes rows = floor(lane_indices() / thumbnail_side);
    const Uv uv{(lane_indices() - rows * thumbnail_side + 0.5) / thumbnail_side,
                (rows + 0.5) / thumbnail_side};
    const Sampler::Level borrowed(Sampler::Level(), &texture);
    ColorBlock colors;
    Sampler({borrowed}, {.decode_srgb = decode_srgb}).sample(uv, nullptr, colors);
    return each(colors.rgb, [](const Lanes& values) { return saturate(values); });
}

struct Resemblance {
    Table table;
    bool srgb_encoded = false;
    double distance = 1;
};

void keep_closest(const Vec3<Lanes>& seen, const TableTurn& turn, bool srgb_encoded,
                  std::optional<Resemblance>& closest) {
    const Suspect& sheen = suspects()[static_cast<size_t>(TableKind::sheen)];
    for (const Suspect& suspect : suspects()) {
        const size_t channels = suspect.table.channels();
        double distance = 0;
        for (size_t channel = 0; channel < channels && distance < suspect.tolerance; ++channel)
            distance += mean_distance(seen[channel], suspect.thumbnail[channel]) /
                        static_cast<double>(channels);
        if (distance >= suspect.tolerance || (closest && distance >= closest->distance))
            continue;
        closest = {suspect.table, srgb_encoded, distance};
        closest->table.layout.turn = turn;
        closest->table.layout.sheen_in_blue =
            suspect.table.dfg_channels() &&
            mean_distance(seen[2], sheen.thumbnail[0]) < sheen.tolerance;
    }
}

struct RowError {
    double sum = 0;
    float largest = 0;
    size_t column = 0;
};

RowError row_error(const Texture& texture, int y, std::span<const ColorBlock> truth,
                   const TableIdentity& identity, size_t first_channel) {
    RowError error;
    ColorBlock stored;
    for (size_t block = 0; block < truth.size(); ++block) {
        texture.load(block, y, stored);
        stored.encoding = identity.srgb_encoded ? Encoding::srgb : Encoding::linear;
        stored.convert_to(Encoding::linear);
        for (size_t channel = 0; channel < identity.table.channels(); ++channel) {
            const Lanes& exact = truth[block].rgb[channel];
            const Lanes wanted = is_float(texture.depth()) ? exact : saturate(exact);
            const Lanes off = abs(stored.rgb[first_channel + channel] - wanted) / max(wanted, 1);
            for (size_t lane = 0; lane < texture.lanes_in(block); ++lane) {
                error.sum += off[lane];
                if (off[lane] > error.largest)
                    error = {error.sum, off[lane], block * lane_count + lane};
            }
        }
    }
    return error;
}

/// The table starts at `first_channel` of the texture.
TableIdentity with_errors(const Texture& texture, TableIdentity identity,
                          size_t first_channel = 0) {
    const std::vector<double> across = texel_coordinates(texture.width(), identity.texels_on_ends);
    const std::vector<double> up = texel_coordinates(texture.height(), identity.texels_on_ends);
    const TableRows truth = sample_table(identity.table, across, up);
    std::vector<RowError> errors(up.size());
    parallel_rows(texture.height(), texture.width(), [&](int first, int end) {
        std::vector<ColorBlock> row(blocks_for(texture.width()));
        for (int y = first; y < end; ++y) {
            truth(y, row);
            errors[static_cast<size_t>(y)] = row_error(texture, y, row, identity, first_channel);
        }
    });
    for (const RowError& error : errors)
        identity.mean_error +=
            error.sum / static_cast<double>(texture.size().texels() * identity.table.channels());

    const auto worst = std::ranges::max_element(errors, {}, &RowError::largest);
    const TableTurn& turn = identity.table.layout.turn;
    const double from_top = up[static_cast<size_t>(worst - errors.begin())];
    identity.largest_error = worst->largest;
    identity.worst_u = turn.mirrored ? 1 - across[worst->column] : across[worst->column];
    identity.worst_v = turn.flipped ? from_top : 1 - from_top;
    if (turn.transposed)
        std::swap(identity.worst_u, identity.worst_v);
    return identity;
}

} // namespace

std::string TableIdentity::layout_name() const {
    const TableTurn& turn = table.layout.turn;
    for (const auto& [name, layout] : table_layouts) {
        const Table baked{table.kind, layout};
        if (layout.turn == turn && baked.dfg_channels() == table.dfg_channels() &&
            baked.channels() == table.channels() && (table.dfg_channels() || !layout.channels))
            return std::string(name);
    }
    std::vector<std::string_view> words;
    for (const auto& [word, applies] : std::to_array<Named<bool>>(
             {{"transposed", turn.transposed},
              {"flipped", turn.flipped},
              {"mirrored", turn.mirrored},
              {"bias in red", table.dfg_channels() != Table{table.kind}.dfg_channels()},
              {"sheen in blue", table.layout.sheen_in_blue}}))
        if (applies)
            words.push_back(word);
    return join(words);
}

std::string TableIdentity::title() const {
    const TableTurn& turn = table.layout.turn;
    const std::string layout = layout_name();
    std::string text = fmt::format("{}, layout {}", name(), layout);
    if (turn != TableTurn{} && find_named(table_layouts, layout))
        text += turn.transposed ? " (transposed)" : " (flipped)";
    return text;
}

std::string TableIdentity::summary() const {
    const TableInfo& info = table_info(table.kind);
    std::string text = title();
    if (table.max_curvature_per_mm != Table{}.max_curvature_per_mm)
        text += fmt::format(", max_curvature {}", table.max_curvature_per_mm);
    text += fmt::format("{}{}; largest error {:.2g}, at {} {:.3f} and {} {:.3f}",
                        texels_on_ends ? ", texels at the ends" : "",
                        srgb_encoded ? ", sRGB-encoded" : "", largest_error, info.u, worst_u,
                        info.v, worst_v);
    return sheen_error ? fmt::format("{}; in its sheen, {:.2g}", text, *sheen_error) : text;
}

std::optional<TableIdentity> identify_table(const Texture& texture) {
    constexpr int smallest_side = 8;
    if (std::min(texture.width(), texture.height()) < smallest_side || texture.has_equal_rows())
        return std::nullopt;
    std::optional<Resemblance> closest;
    for (const bool srgb_encoded : {false, true}) {
        const Vec3<Lanes> thumbnail = thumbnail_of(texture, srgb_encoded);
        for (unsigned way = 0; way < 8; ++way) {
            const TableTurn turn{(way & 1U) != 0, (way & 2U) != 0, (way & 4U) != 0};
            keep_closest(unturned(thumbnail, turn), turn, srgb_encoded, closest);
        }
    }
    if (!closest)
        return std::nullopt;
    return measure_table(texture, closest->table, closest->srgb_encoded);
}

TableIdentity measure_table(const Texture& texture, const Table& table, bool srgb_encoded) {
    Table own = table;
    own.layout.sheen_in_blue = false;
    TableIdentity identity = with_errors(texture, {own, srgb_encoded, false});
    if (identity.largest_error > 1e-4) {
        const TableIdentity ends = with_errors(texture, {own, srgb_encoded, true});
        // Centres are the rule, so noise alone must not tip the scale.
        if (ends.mean_error < 0.5 * identity.mean_error)
            identity = ends;
    }
    identity.table = table;
    if (table.dfg_channels() && table.layout.sheen_in_blue) {
        const Table sheen{TableKind::sheen, {table.layout.turn}};
        identity.sheen_error =
            with_errors(texture, {sheen, srgb_encoded, identity.texels_on_ends}, 2).largest_error;
    }
    return identity;
}

} // namespace rampkit
