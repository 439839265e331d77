// Lookups all over the ball are compared directly. The worst are then suspects: each is excused
// as far as its colour is a blend of what the intended ball shows within a few pixels.

#include "measure/harm.hpp"

#include "measure/sweep.hpp"

#include <fmt/ranges.h>

namespace rampkit {
namespace {

constexpr double ball_radius_pixels = 128;
/// Smaller distances are rounding, and not worth a second look.
constexpr double negligible_distance = 1e-4;

/// A block of probes with the footprints that they have on the ball.
struct Lookups {
    Probes probes;
    Neighbours neighbours;
};

/// The angle that a pixel spans, which grows towards the outline.
Lanes pixel_radians(const Probes& probes) {
    return 1 / (probes.normal[2] * ball_radius_pixels);
}

Neighbours neighbours_of(const Probes& probes) {
    return {nudged(probes, -pixel_radians(probes), Lanes(0)),
            nudged(probes, Lanes(0), Lanes(1 / ball_radius_pixels))};
}

/// For a model that knows only the light's angle: every angle at the ball's centre, under a pixel
/// apart, and then a block near the outline, where mipmaps take over.
std::span<const Lookups> light_angle_lookups() {
    static const std::vector<Lookups> cached = [] {
        std::vector<Lookups> blocks;
        const auto add = [&](const Lanes& tilt, const Lanes& along) {
            const Probes probes = Sweep{}.probes(tilt, along);
            blocks.push_back({probes, neighbours_of(probes)});
        };
        add(Lanes(0), even_steps(0, 2 * lane_count));
        add(Lanes(0), even_steps(1, 2 * lane_count));
        Lanes stretch;
        for (size_t lane = 0; lane < lane_count; ++lane)
            stretch[lane] = std::array{2.0F, 4.0F, 7.0F}[lane % 3];
        add(acos(1 / stretch), even_steps(0, lane_count));
        return blocks;
    }();
    return cached;
}

struct Side {
    const Shading& shading;
    const Sampler* sampler;

    [[nodiscard]] bool has_mipmaps() const { return sampler != nullptr && sampler->has_mipmaps(); }
    [[nodiscard]] bool reads(Geometry input) const {
        return shading.lookup_reads(input) || shading.color_reads(input);
    }
    [[nodiscard]] Vec3<Lanes> light(const Probes& probes, const Neighbours* neighbours) const {
        ColorBlock shaded;
        light_probes(shading, sampler, probes, has_mipmaps() ? neighbours : nullptr, shaded);
        return emitted_light(shaded);
    }
};

class HarmSearch {
public:
    HarmSearch(const Side& intended, const Side& actual, double at_least)
        : intended_(intended), actual_(actual), bar_(max(at_least, negligible_distance)),
          mipmaps_(intended.has_mipmaps() || actual.has_mipmaps()),
          freedom_(freedom_of(
              [&](Geometry input) { return intended.reads(input) || actual.reads(input); })) {}

    Harm run() {
        worst_.follows_light = freedom_.light_angle;
        worst_.follows_view = freedom_.tilt;
        if (freedom_.tilt) {
            for (const Sweep& sweep : sweeps_for(freedom_))
                search(sweep);
        } else {
            for (const Lookups& block : light_angle_lookups().first(mipmaps_ ? 3 : 2))
                search(block.probes, &block.neighbours);
        }
        return worst_;
    }

private:
    /// A suspect is tried against a cross of this many points around it.
    static constexpr size_t witnesses = 32;
    static constexpr size_t suspects_per_block = lane_count / witnesses;

    struct Compared {
        const Probes& probes;
        Vec3<Lanes> intended;
        Vec3<Lanes> actual;
        Lanes distance;
    };

    /// Rings two pixels apart, from the centre of the ball to that of its outermost pixels.
    void search(const Sweep& sweep) {
        constexpr int rings = 64;
        const SweepBlock line = sweep.block(even_steps(0, lane_count));
        // In the outermost pixels the footprint has no bound, and any mip level may show.
        for (int ring = 0; ring <= rings - (mipmaps_ ? 1 : 0); ++ring) {
            const double radius = (1 - 0.5 / ball_radius_pixels) * ring / rings;
            const Probes probes = line.probes(Angles(Lanes(std::asin(radius))));
            const auto neighbours = mipmaps_ ? std::optional(neighbours_of(probes)) : std::nullopt;
            search(probes, neighbours ? &*neighbours : nullptr);
        }
    }

    void search(const Probes& probes, const Neighbours* neighbours) {
        Compared block{probes, intended_.light(probes, neighbours),
                       actual_.light(probes, neighbours), Lanes()};
        block.distance = distance_between(perceived(block.intended), perceived(block.actual));
        const auto is_suspect = [&](size_t lane) { return block.distance[lane] >= bar_; };
        if (range_of(block.distance).highest < bar_)
            return;
        std::array<size_t, lane_count> lanes; // NOLINT(*-member-init)
        size_t count = 0;
        for (size_t lane = 0; lane < lane_count; ++lane)
            if (is_suspect(lane))
                lanes[count++] = lane;
        for (std::span<size_t> left(lanes.data(), count); !left.empty();) {
            const std::span<size_t> batch = left.first(std::min(suspects_per_block, left.size()));
            std::ranges::partial_sort(left, left.begin() + std::ssize(batch), {}, [&](size_t lane) {
                return std::pair(-block.distance[lane], lane);
            });
            try_suspects(block, batch);
            left = left.subspan(batch.size());
            left = {left.begin(), std::partition(left.begin(), left.end(), is_suspect)};
        }
    }

    /// A mip level blurs further than a filter does, and equally in both directions.
    [[nodiscard]] Probes witnesses_of(const Probes& probes, std::span<const size_t> lanes) const {
        Probes centres{{}, {}, probes.view};
        for (size_t axis = 0; axis < 3; ++axis)
            for (size_t i = 0; i < suspects_per_block; ++i) {
                const size_t lane = lanes[i % lanes.size()];
                std::fill_n(&centres.normal[axis][i * witnesses], witnesses,
                            probes.normal[axis][lane]);
                std::fill_n(&centres.light[axis][i * witnesses], witnesses,
                            probes.light[axis][lane]);
            }
        constexpr size_t arm = witnesses / 2;
        const Lanes arm_index = floor(lane_indices() / arm);
        const Lanes is_sideways = arm_index - floor(arm_index / 2) * 2;
        const Lanes offset = multiply_add(lane_indices() - arm_index * arm, 2.0 / (arm - 1), -1) *
                             pixel_radians(centres) * (mipmaps_ ? 3 : 2);
        return nudged(centres, select(is_sideways, 0, offset), offset * is_sideways);
    }

    void try_suspects(const Compared& block, std::span<const size_t> lanes) {
        const Vec3<Lanes> around = intended_.light(witnesses_of(block.probes, lanes), nullptr);
        for (size_t i = 0; i < lanes.size(); ++i) {
            const size_t lane = lanes[i];
            if (block.distance[lane] < bar_)
                return;
            const Vec3<double> intended = lane_of(block.intended, lane);
            const Vec3<double> actual = lane_of(block.actual, lane);
            Surround surround{intended};
            for (size_t witness = 0; witness < witnesses; ++witness)
                surround.add(lane_of(around, i * witnesses + witness));
            const double amount = surround.distance_at_edge(actual).value_or(block.distance[lane]);
            if (amount < bar_)
                continue;
            // The margin keeps the first of many lookups that are as bad as each other.
            bar_ = amount + negligible_distance;
            worst_.amount = amount;
            worst_.normal = lane_of(block.probes.normal, lane);
            worst_.light = lane_of(block.probes.light, lane);
            worst_.intended.coordinates = intended;
            worst_.actual.coordinates = actual;
        }
    }

    Side intended_;
    Side actual_;
    /// What the next worst has to reach.
    double bar_;
    bool mipmaps_;
    Freedom freedom_;
    Harm worst_;
};

Side side_of(const Material& material) {
    return {material.shading, material.sampler ? &*material.sampler : nullptr};
}

} // namespace

double Harm::light_degrees() const {
    return std::acos(clamp(dot(normal, light), -1, 1)) / degree;
}

double Harm::view_degrees() const {
    return std::acos(clamp(normal[2], -1, 1)) / degree;
}

double Harm::lightening() const {
    return perceived(actual.coordinates)[0] - perceived(intended.coordinates)[0];
}

std::string Harm::where() const {
    std::vector<std::string> parts;
    if (follows_light)
        parts.push_back(light_degrees() < 3 ? "where the light hits"
                        : light_degrees() > 177
                            ? "opposite the light"
                            : fmt::format("at {:.0f}\u00B0 from the light", light_degrees()));
    if (view_degrees() > 70)
        parts.emplace_back("near the outline");
    else if (follows_view)
        parts.push_back(view_degrees() < 3
                            ? "facing the viewer"
                            : fmt::format("at {:.0f}\u00B0 from the viewer", view_degrees()));
    if (parts.empty())
        parts.emplace_back("all over the ball");
    if (row)
        parts.push_back(fmt::format("in row {}", *row));
    return fmt::format("{}", fmt::join(parts, ", "));
}

Harm measure_harm(const Material& intended, const Material& actual) {
    return HarmSearch(side_of(intended), side_of(actual), 0).run();
}

Harm measure_harm(std::span<const Shading> rows, const Sampler& intended, const Sampler& actual,
                  double at_least) {
    Harm worst;
    for (size_t row = 0; row < rows.size(); ++row) {
        Harm harm =
            HarmSearch({rows[row], &intended}, {rows[row], &actual}, max(at_least, worst.amount))
                .run();
        if (rows.size() > 1)
            harm.row = static_cast<int>(row);
        if (row == 0 || harm.amount > worst.amount)
            worst = harm;
    }
    return worst;
}

} // namespace rampkit
