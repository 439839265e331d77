#include "measure/sweep.hpp"
#include "render/sphere.hpp"
#include "report/analysis/analysis.hpp"
#include "report/drawing/font.hpp"
#include "report/drawing/panels.hpp"
#include "report/sheet_lights.hpp"

namespace rampkit {
namespace {

constexpr int texture_side = 224;
constexpr int plot_width = 512;
constexpr int axis_room = 48;
constexpr int ball_side = 104;
constexpr int fact_height = 21;
constexpr size_t most_facts = 12;
constexpr int fact_top = 26 + texture_side + 56;
constexpr Size analysis_panel{texture_side + axis_room + plot_width + 16,
                              fact_top + 2 * ball_side + 16 + 2 * 18};

void draw_hatched_texture(Board& board, const Box& box, const Analysis& analysis) {
    const Texture& texture = analysis.texture();
    // Shaders read the colour under any alpha, so all of it is shown.
    board.draw(box, texture, analysis.encoding, Alpha::ignore);
    for (int y = 0; y < box.height; ++y)
        for (int x = 0; x < box.width; ++x) {
            const int phase = (x + y) % 8;
            if (phase < 2 &&
                !analysis.reach->reads((2 * x + 1) * texture.width() / (2 * box.width),
                                       (2 * y + 1) * texture.height() / (2 * box.height)))
                board.blend_pixel(box.x + x, box.y + y,
                                  phase == 0 ? Ink{0, 0, 0} : Ink{255, 255, 255}, 0.6F);
        }
    board.outline(box, ink::rule);
    if (analysis.reach->share() < 1)
        board.write({box.x, box.y + box.height + 6, box.width, 14},
                    analysis.slice.empty() ? "hatched: never read"
                                           : "hatched: not read at these values",
                    ink::faint_text);
}

/// Values from 0 to `top` against light angle, with the light at the right as in a ramp.
class Plot {
public:
    Plot(Board& board, const Box& box, double top) : board_(board), box_(box), top_(top) {
        board.fill(box, {30, 31, 35});
        for (int degrees = 0; degrees <= 180; degrees += 30) {
            mark_angle(degrees, ink::rule);
            board.write({x_of(degrees) - 30, box.y + box.height + strip_height + 6, 60, 14},
                        fmt::format("{}\u00B0", degrees), ink::faint_text, Align::center);
        }
        for (const double share : {0.0, 0.5, 1.0}) {
            const auto y = static_cast<int>(y_of(share * top));
            board.fill({box.x, y, box.width, 1}, ink::rule);
            board.write({box.x - 32, y - 7, 30, 14}, fmt::format("{:.3g}", share * top),
                        ink::faint_text, Align::center);
        }
    }

    void mark_angle(double degrees, Ink color) const {
        board_.fill({x_of(degrees), box_.y, 1, box_.height}, color);
    }

    /// A block of values for each block of columns.
    void curve(std::span<const Lanes> values, Ink color, double thickness) const {
        const auto height_at = [&](int x) {
            const auto column = static_cast<size_t>(std::clamp(x, 0, box_.width - 1));
            return y_of(values[column / lane_count][column % lane_count]);
        };
        for (int x = 0; x < box_.width; ++x) {
            const double here = height_at(x);
            const auto [high, low] =
                std::minmax({here, (here + height_at(x - 1)) / 2, (here + height_at(x + 1)) / 2});
            const double from = high - thickness / 2;
            const double to = low + thickness / 2;
            for (auto y = static_cast<int>(from); y < to; ++y)
                board_.blend_pixel(box_.x + x, y, color,
                                   static_cast<float>(min(to, y + 1.0) - max(from, 1.0 * y)));
        }
    }

    static constexpr int strip_height = 16;

private:
    [[nodiscard]] int x_of(double degrees) const {
        return box_.x + static_cast<int>(std::lround((1 - degrees / 180) * (box_.width - 1)));
    }
    [[nodiscard]] double y_of(double value) const {
        return box_.y + 4.5 + (1 - saturate(value / top_)) * (box_.height - 9);
    }

    Board& board_;
    Box box_;
    double top_;
};

/// The shading of a surface that faces the viewer, for each column of the plot.
struct Curves {
    std::array<std::vector<Lanes>, 3> channels;
    std::vector<Lanes> lightness;
    Texture strip{{plot_width, 1}, Depth::u8, false};
    double highest = 1;

    explicit Curves(const Material& material) {
        for (size_t block = 0; block < blocks_for(plot_width); ++block) {
            ColorBlock shaded;
            material.light(Sweep{}.probes(Lanes(0), 1 - even_steps(block, plot_width)), nullptr,
                           shaded);
            lightness.push_back(linear_to_oklab(emitted_light(shaded))[0]);
            shaded.convert_to(Encoding::srgb);
            strip.store(block, 0, shaded);
            for (size_t i = 0; i < channels.size(); ++i) {
                channels[i].push_back(shaded.rgb[i]);
                highest = max(highest, double{range_of(shaded.rgb[i]).highest});
            }
        }
    }
};

void draw_curves(Board& board, const Box& area, const Analysis& analysis) {
    const std::vector<Curves> rows(analysis.materials.begin(), analysis.materials.end());
    const double highest = std::ranges::max_element(rows, {}, &Curves::highest)->highest;
    const Box box{area.x, area.y, area.width, area.height - Plot::strip_height};
    const Plot plot(board, box, std::ceil(highest * 2 - 0.01) / 2);
    const auto count = static_cast<int>(rows.size());
    for (int y = 0; y < Plot::strip_height; ++y)
        board.draw({box.x, box.y + box.height + y, box.width, 1},
                   rows[static_cast<size_t>(y * count / Plot::strip_height)].strip);

    int legend_x = box.x;
    const auto name = [&](std::string_view text, Ink color) {
        board.write({legend_x, area.y + area.height + 26, 300, 14}, text, color);
        legend_x += TextLine(text, 14, 300).width() + 12;
    };
    name("against the angle from the light:", ink::faint_text);
    if (rows.size() > 1) {
        for (const Curves& row : rows)
            plot.curve(row.lightness, ink::text, 1.2);
        return name("lightness of each row", ink::text);
    }
    constexpr Ink amber{232, 184, 84};
    if (const auto degrees = analysis.profiles[0].terminator_degrees())
        plot.mark_angle(*degrees, amber);
    constexpr std::array<Ink, 3> channel_inks{{{240, 96, 96}, {96, 208, 120}, {104, 152, 255}}};
    for (size_t i = 0; i < channel_inks.size(); ++i)
        plot.curve(rows[0].channels[i], channel_inks[i], 1.4);
    plot.curve(rows[0].lightness, ink::text, 2.2);
    for (size_t i = 0; i < channel_inks.size(); ++i)
        name(std::array{"R", "G", "B"}[i], channel_inks[i]);
    name("lightness", ink::text);
    if (analysis.profiles[0].terminator_degrees())
        name("terminator", amber);
}

/// Four lights, or four rows of an atlas.
void draw_balls(Board& board, int left, int top, const Analysis& analysis) {
    const size_t rows = analysis.materials.size();
    for (size_t i = 0; i < 4; ++i) {
        const size_t row = rows > 4 ? i * (rows - 1) / 3 : i % rows;
        const SheetLight light = rows == 1 ? sheet_lights[i] : SheetLight{i < rows ? 60.0 : 120.0};
        const SphereView view{.size = ball_side, .samples = 3, .light = light.towards()};
        const int x = left + static_cast<int>(i % 2) * (ball_side + 16);
        const int y = top + static_cast<int>(i / 2) * (ball_side + 26);
        board.draw({x, y, ball_side, ball_side}, render_sphere(analysis.materials[row], view));
        board.write({x - 8, y + ball_side + 4, ball_side + 16, 14},
                    (rows > 1 ? fmt::format("row {}, ", row) : "") + light.label(), ink::faint_text,
                    Align::center);
    }
}

void draw_facts(Board& board, Box line, const Analysis& analysis) {
    constexpr int label_width = 92;
    const int room = line.width - label_width;
    std::vector<Fact> facts{{"kind", analysis_heading(analysis)}};
    for (const auto& [label, text] : analysis_facts(analysis)) {
        const bool fits = TextLine(text, line.height, 2 * room).width() <= room;
        const size_t pause = fits ? std::string::npos : text.find("; ");
        facts.push_back({label, text.substr(0, pause)});
        if (pause != std::string::npos)
            facts.push_back({"", text.substr(pause + 2)});
    }
    if (facts.size() > most_facts)
        facts.erase(facts.begin() + most_facts - 2, facts.end() - 2);
    for (const auto& [label, text] : facts) {
        board.write(line, label, ink::faint_text);
        board.write({line.x + label_width, line.y, room, line.height}, text);
        line.y += fact_height;
    }
}

} // namespace

Texture draw_analysis_sheet(std::span<const Analysis> analyses) {
    return draw_panels(
        analyses.size(), analysis_panel, [&](Board& board, const Box& box, size_t i) {
            const Analysis& analysis = analyses[i];
            const int right = box.x + texture_side + axis_room;
            board.write({box.x, box.y - 4, box.width, 19}, analysis.path);
            draw_hatched_texture(board, {box.x, box.y + 26, texture_side, texture_side}, analysis);
            draw_curves(board, {right, box.y + 26, plot_width, texture_side}, analysis);
            draw_balls(board, box.x, box.y + fact_top, analysis);
            draw_facts(board, {right, box.y + fact_top, plot_width + 16, 15}, analysis);
        });
}

} // namespace rampkit
