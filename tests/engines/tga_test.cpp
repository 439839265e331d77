// TGA, against Pillow and ImageMagick, and against bytes laid out from the specification.

#include "support/support.hpp"
#include "texture/codecs/tga.hpp"
#include "texture/compare.hpp"

namespace rampkit::test {
namespace {

struct TgaHeader {
    char type = 0;
    char bits = 0;
    char descriptor = 0;
    char width = 2;
    char height = 1;
    char first_entry = 0;
    char entries = 0;

    /// A palette's entries have 24 bits.
    [[nodiscard]] std::string before(std::initializer_list<uint8_t> body) const {
        const char indexed = entries > 0 ? 1 : 0;
        return std::string{0, indexed, type, first_entry, 0, entries, 0, 24,   0,
                           0, 0,       0,    width,       0, height,  0, bits, descriptor} +
               std::string(body.begin(), body.end());
    }
};

Texture tga_texture(const std::string& bytes) {
    return parse_picture(bytes, "a.tga").texture;
}

} // namespace

TEST_CASE("each kind of TGA that Pillow saves reads as the PNG beside it") {
    const Scratch scratch;
    SKIP_UNLESS(has_pillow(), "Pillow is absent");
    scratch.write("save.py", R"(
import itertools, random
from PIL import Image
random.seed(1)
runs = [random.randbytes(4) * random.choice([1, 1, 2, 9, 200]) for _ in range(400)]
picture = Image.frombytes("RGBA", (151, 7), b"".join(runs))
for mode, rle, origin in itertools.product(["RGBA", "RGB", "L", "LA", "P"], [0, 1], [-1, 1]):
    saved = picture.convert("RGB").quantize(40) if mode == "P" else picture.convert(mode)
    saved.save(f"{mode}{rle}{origin}.tga", rle=rle, orientation=origin, id_section=b"an id")
    saved.save(f"{mode}{rle}{origin}.png")
    print(f"{mode}{rle}{origin}", end=" ")
)");
    const std::string names = scratch.must("/usr/bin/python3 save.py");
    for (const std::string_view name : split(trim(names), ' ')) {
        INFO(name);
        CHECK(is_tga(scratch.read(fmt::format("{}.tga", name))));
        CHECK(same_pixels(scratch.texture(fmt::format("{}.tga", name)),
                          scratch.texture(fmt::format("{}.png", name))));
    }
}

TEST_CASE("ImageMagick reads a baked TGA as the PNG of the same preset") {
    const Scratch scratch;
    scratch.write("p.yaml", GENERATE("size: 5x3\ngrid: [[red, '#0f08'], ['#20408000', tan]]",
                                     "size: 5x3\ngrid: [[red, lime], [navy, tan]]"));
    scratch.must("rampkit bake p.yaml -o p.tga && rampkit bake p.yaml && "
                 "convert p.tga PNG32:read.png");
    CHECK(same_pixels(scratch.texture("read.png"), scratch.texture("p.png")));
}

TEST_CASE("a TGA's rarer layouts read as the specification says") {
    const Texture five_bits = tga_texture(TgaHeader{2, 16}.before({0x00, 0x7C, 0x31, 0x80}));
    CHECK(codes_at(five_bits, 0) == Codes{255, 0, 0, 255});
    CHECK(codes_at(five_bits, 1) == Codes{0, 8, 140, 255});

    const Texture from_lower_right = tga_texture(TgaHeader{3, 8, 0x10, 2, 2}.before({1, 2, 3, 4}));
    CHECK(codes_at(from_lower_right, 0, 0)[0] == 4);
    CHECK(codes_at(from_lower_right, 1, 1)[0] == 1);

    const TgaHeader late_palette{.type = 1, .bits = 8, .first_entry = 7, .entries = 2};
    CHECK(codes_at(tga_texture(late_palette.before({1, 2, 3, 4, 5, 6, 8, 7})), 0) ==
          Codes{6, 5, 4, 255});
    CHECK_CONTAINS(error_of([&] {
                       tga_texture(late_palette.before({1, 2, 3, 4, 5, 6, 8, 9}));
                   }),
                   "no colour 9");

    const Texture run_over_rows = tga_texture(TgaHeader{11, 8, 0x20, 2, 2}.before({0x82, 5, 0, 6}));
    CHECK(codes_at(run_over_rows, 0, 1)[0] == 5);
    CHECK(codes_at(run_over_rows, 1, 1)[0] == 6);
}

TEST_CASE("a TGA that is cut short is refused") {
    for (const std::string& whole : {TgaHeader{2, 24}.before({1, 2, 3, 4, 5, 6}),
                                     TgaHeader{10, 24}.before({0, 1, 2, 3, 0x80, 4, 5, 6})})
        for (size_t length = 18; length < whole.size(); ++length)
            CHECK_CONTAINS(error_of([&] { tga_texture(whole.substr(0, length)); }), "cut short");
}

} // namespace rampkit::test
