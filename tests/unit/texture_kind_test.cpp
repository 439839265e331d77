#include "unit/measuring.hpp"

namespace rampkit::test {

TEST_CASE("a texture's kind comes from its pixels") {
    Random random(5);
    const auto layout = [](Size size, const std::function<int(int, int)>& code) {
        const Layout found =
            find_layout(painted_texture(size, [&](int x, int y) { return grey8(code(x, y)); }));
        return fmt::format("{} {}", name_of(texture_kind_names, found.kind), found.rows);
    };
    CHECK(layout({1, 1}, [](int, int) { return 9; }) == "flat 1");
    CHECK(layout({256, 256}, [](int x, int) { return x; }) == "1d 1");
    CHECK(layout({256, 16}, [&](int x, int) { return x + random.integer(-3, 3); }) == "1d 1");
    CHECK(layout({256, 16}, [](int x, int y) {
              return x < 128 ? 0 : x == 128 ? 100 + y : 255;
          }) == "1d 1");
    CHECK(layout({1, 64}, [](int, int y) { return 4 * y; }) == "1d-vertical 1");
    CHECK(layout({256, 20}, [](int x, int y) { return x * (y / 2 + 3) / 12; }) == "atlas 10");
    CHECK(layout({256, 20}, [](int x, int y) { return x * (std::max(y / 2, 3) + 3) / 12; }) ==
          "atlas 10");
    CHECK(layout({256, 20}, [](int x, int y) { return x * (y * 7 % 20 + 3) / 22; }) == "atlas 20");
    CHECK(layout({256, 256}, [](int x, int y) { return x * (y / 32 + 1) / 8; }) == "atlas 8");
    CHECK(layout({256, 16}, [](int x, int y) { return x * y / 15; }) == "2d 1");
    CHECK(layout({256, 256}, [](int x, int y) { return x / 2 + y / 16; }) == "2d 1");
    CHECK(layout({256, 256}, [](int x, int y) { return y < 156 ? x : 255; }) == "2d 1");
}

} // namespace rampkit::test
