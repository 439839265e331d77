// KTX2, DDS and VTF, against other programs' readers and writers and the formats' own documents.

#include "support/support.hpp"
#include "texture/codecs/codec.hpp"
#include "texture/compare.hpp"

#include <sstream>

namespace rampkit::test {
namespace {

constexpr std::string_view clear_corners =
    "size: 8x4\nencoding: srgb\ngrid: [['#f00', '#0f08'], ['#20408000', '#ffe']]\n";
constexpr std::string_view solid_corners =
    "size: 8x4\nencoding: srgb\ngrid: [['#f00', '#0f0'], ['#204080', '#ffe']]\n";

/// Bakes `out.EXTENSION`, and returns the same texels by way of PNG or EXR.
Texture bake_container(const Scratch& scratch, std::string_view preset, std::string_view extension,
                       const std::string& depth) {
    const std::string twin = is_digit(depth[0]) ? "twin.png" : "twin.exr";
    scratch.write("p.yaml", preset);
    scratch.must(fmt::format("rampkit bake p.yaml --depth {0} -o out.{1} && "
                             "rampkit bake p.yaml --depth {0} -o {2}",
                             depth, extension, twin));
    return scratch.texture(twin);
}

void check_printed_texels(const std::string& printed, const Texture& expected) {
    std::istringstream values(printed);
    for (int y = 0; y < expected.height(); ++y)
        for (int x = 0; x < expected.width(); ++x)
            for (const float wanted : expected.texel(x, y)) {
                double value = -1;
                values >> value;
                REQUIRE(value == Approx(wanted).margin(1e-6));
            }
}

std::string with_words(std::string bytes, const std::map<size_t, uint32_t>& words) {
    for (const auto& [offset, word] : words) {
        bytes.resize(std::max(bytes.size(), offset + 4));
        for (size_t i = 0; i < 4; ++i)
            bytes[offset + i] = static_cast<char>(word >> (8 * i));
    }
    return bytes;
}

std::string container_bytes(std::string_view extension, const std::string& flags = "") {
    const Scratch scratch;
    scratch.write("p.yaml", clear_corners);
    scratch.must(fmt::format("rampkit bake p.yaml {} -o out.{}", flags, extension));
    return scratch.read(fmt::format("out.{}", extension));
}

std::string decoding_error(std::string_view bytes) {
    return error_of([&] { std::ignore = decode_picture(bytes, "file"); });
}

} // namespace

TEST_CASE("ktx-parse reads KTX2 files of every depth") {
    SKIP_UNLESS(has_program("node"), "Node.js is absent")
    const auto [depth, facts] = GENERATE(table<std::string, std::string>({
        {"8", "8x4 format 43 transfer 2 bits 8,8,8,8 rd"},
        {"16", "8x4 format 91 transfer 2 bits 16,16,16,16 rd"},
        {"half", "8x4 format 97 transfer 2 bits 16,16,16,16 rd"},
        {"float", "8x4 format 109 transfer 2 bits 32,32,32,32 rd"},
    }));
    const Scratch scratch;
    const Texture expected =
        bake_container(scratch, depth == "8" ? clear_corners : solid_corners, "ktx2", depth);
    const std::string printed =
        scratch.must("node " + quote(project_root() / "tests/engines/read_ktx2.mjs") + " out.ktx2");
    CHECK(printed.substr(0, printed.find('\n')) == facts);
    check_printed_texels(printed.substr(printed.find('\n')), expected);
}

TEST_CASE("Pillow reads 8-bit DDS files") {
    const Scratch scratch;
    SKIP_UNLESS(has_pillow(), "Pillow is absent")
    const Texture expected =
        bake_container(scratch, GENERATE(clear_corners, solid_corners), "dds", "8");
    check_printed_texels(
        scratch.must("/usr/bin/python3 -c 'from PIL import Image; "
                     "print(*(code / 255 for code in Image.open(\"out.dds\").tobytes()))'"),
        expected);
}

TEST_CASE("DevIL reads VTF files") {
    const Scratch scratch;
    const Texture expected = bake_container(scratch, GENERATE(clear_corners, solid_corners), "vtf",
                                            GENERATE("8", "16", "half"));
    check_printed_texels(scratch.must("devil_read out.vtf"), expected);
}

TEST_CASE("containers give back their texels and their mark at every depth") {
    Random random(3);
    const Scratch scratch;
    for (const std::string extension : {".ktx2", ".dds", ".vtf"})
        for (const auto& [name, depth] : depth_names) {
            INFO(extension << " at depth " << name);
            Texture noise({1 << random.integer(0, 9), 1 << random.integer(0, 3)}, Depth::u8,
                          random.integer(0, 1) == 1);
            std::generate_n(noise.row(0), noise.bytes().size(),
                            [&] { return static_cast<uint8_t>(random.integer(0, 254)); });
            const Texture texture = noise.converted(depth, noise.has_alpha());
            const Mark mark{.kind = "texture",
                            .hash = pixel_hash(texture),
                            .model = "lightwarp",
                            .encoding = Encoding::data,
                            .preset = "a b.yaml"};
            const fs::path file = scratch / ("noise" + extension);
            write_picture(file, texture.clone(), mark, false);
            const Picture picture = read_picture(file);
            CHECK(picture.texture.bytes() == texture.bytes());
            CHECK(picture.mark == mark);
            CHECK(write_picture(file, texture.clone(), mark, false) == Written::up_to_date);
        }
}

TEST_CASE("a container's own sRGB flag follows the encoding") {
    for (const std::string_view extension : {"ktx2", "dds", "vtf"}) {
        CHECK(decode_picture(container_bytes(extension), "").declared_encoding == Encoding::srgb);
        CHECK(decode_picture(container_bytes(extension, "--encoding data"), "").declared_encoding !=
              Encoding::srgb);
    }
    const std::string unmarked = container_bytes("dds").substr(0, 148 + 8 * 4 * 4);
    CHECK(decode_picture(with_words(unmarked, {{128, 28}}), "").encoding() == Encoding::linear);
    CHECK(container_bytes("vtf", "--encoding data").substr(20, 2) == "\x0C\x23");
}

TEST_CASE("a container that is cut short is refused, and one with damage never crashes") {
    const std::string extension = GENERATE("ktx2", "dds", "vtf");
    const std::string whole = container_bytes(extension);
    for (size_t length = 12; length < std::min(whole.size(), whole.find("\nrampkit mark"));
         ++length) {
        const std::vector<char> exact(whole.data(), whole.data() + length);
        CHECK_CONTAINS(decoding_error({exact.data(), length}), "cut short");
    }
    Random random(5);
    int refused = 0;
    for (int trial = 0; trial < 2000; ++trial) {
        std::string damaged = whole;
        damaged[static_cast<size_t>(random.integer(12, 83))] =
            static_cast<char>(random.integer(0, 255));
        refused += decoding_error(damaged) == "no error" ? 0 : 1;
    }
    CHECK(refused > 100);
}

TEST_CASE("DDS files from ImageMagick read as it reads them") {
    SKIP_UNLESS(has_program("convert"), "ImageMagick is absent")
    const auto [preset, compression] =
        GENERATE(table<std::string_view, std::string>({{solid_corners, "none"},
                                                       {clear_corners, "none"},
                                                       {solid_corners, "dxt1"},
                                                       {clear_corners, "dxt5"}}));
    const Scratch scratch;
    scratch.write("p.yaml", preset);
    scratch.must("rampkit bake p.yaml && convert p.png -define dds:compression=" + compression +
                 " p.dds && convert p.dds back.png");
    CHECK(texel_difference(scratch.texture("p.dds"), scratch.texture("back.png")).most_codes <=
          (compression == "none" ? 0 : 1.01));
    CHECK_CONTAINS(decoding_error(scratch.read("p.dds").substr(0, 136)), "cut short");
}

TEST_CASE("DDS channel masks are scaled to full range") {
    const std::string header = with_words("DDS ", {{12, 1}, {16, 1}, {124, 0}});
    const auto texel = [&](const std::map<size_t, uint32_t>& words) {
        return codes_at(decode_picture(with_words(header, words), "").texture, 0);
    };
    CHECK(texel({{80, 0x40}, {88, 16}, {92, 0xF800}, {96, 0x7E0}, {100, 0x1F}, {128, 0xFC01}}) ==
          Codes{255, 130, 8, 255});
    CHECK(texel({{80, 0x20001}, {88, 16}, {92, 0xFF}, {104, 0xFF00}, {128, 0x8040}}) ==
          Codes{64, 64, 64, 128});
    // Premultiplied RGBA8.
    CHECK(texel({{80, 4}, {84, 0x30315844}, {128, 28}, {144, 2}, {148, 0x33001133}}) ==
          Codes{255, 85, 0, 51});
}

TEST_CASE("a KTX2 file's orientation is undone") {
    const std::string whole = container_bytes("ktx2");
    const auto corner = [&](std::string_view orientation) {
        std::string turned = whole;
        turned.replace(turned.find("KTXorientation") + 15, 2, orientation);
        return codes_at(decode_picture(turned, "").texture, 0);
    };
    CHECK(corner("rd") == Codes{255, 0, 0, 255});
    CHECK(corner("ru") == Codes{0x20, 0x40, 0x80, 0});
    CHECK(corner("ld") == Codes{0, 255, 0, 0x88});
}

TEST_CASE("a VTF's largest level is found behind its thumbnail, resources and mips") {
    // 2x2 grey texels, two levels, and a thumbnail of one block.
    const std::string header = with_words({"VTF\0", 4}, {{4, 7},
                                                         {8, 2},
                                                         {12, 80},
                                                         {16, 0x20002},
                                                         {24, 1},
                                                         {52, 5},
                                                         {56, 0x0D02},
                                                         {60, 0x01020200},
                                                         {76, 0}});
    const std::string body = "thumb...mABCD";
    const std::string with_resources =
        with_words(header, {{8, 4}, {12, 96}, {68, 2}, {80, 1}, {84, 96}, {88, 0x30}, {92, 104}});
    for (const std::string& file : {header + body, with_resources + body})
        CHECK(decode_picture(file, "").texture.bytes() == "AAABBBCCCDDD");
}

TEST_CASE("a VTF's DXT blocks read as Pillow reads them") {
    const Scratch scratch;
    SKIP_UNLESS(has_pillow(), "Pillow is absent");
    Random random(8);
    // The VTF's number for the format, and Direct3D's.
    for (const auto& [format, bc] : {std::pair{20U, 1}, {14U, 2}, {15U, 3}}) {
        const size_t block = bc == 1 ? 8 : 16;
        std::string blocks(block * 8 * 2, '\0');
        std::ranges::generate(blocks, [&] { return static_cast<char>(random.integer(0, 255)); });
        scratch.write("blocks", blocks);
        scratch.must(fmt::format(
            "/usr/bin/python3 -c 'from PIL import Image; Image.frombytes(\"RGBA\", (30, 7), "
            "open(\"blocks\", \"rb\").read(), \"bcn\", {}).save(\"read.png\")'",
            bc));
        // 30x7 texels, behind levels of 7x1 and 15x3.
        const std::string header =
            with_words({"VTF\0", 4},
                       {{4, 7}, {8, 2}, {12, 80}, {16, 0x7001E}, {52, format}, {56, 3}, {76, 0}});
        const std::string smaller(block * (2 + 4), 'm');
        const Picture picture = decode_picture(fmt::format("{}{}{}", header, smaller, blocks), "");
        CHECK(texel_difference(picture.texture, scratch.texture("read.png")).most_codes < 1.01);
    }
}

TEST_CASE("what a container holds besides a plain picture is refused by name") {
    const std::string ktx2 = container_bytes("ktx2");
    CHECK_CONTAINS(decoding_error(with_words(ktx2, {{12, 0}})), "Basis Universal");
    CHECK_CONTAINS(decoding_error(with_words(ktx2, {{44, 2}})), "supercompressed");
    CHECK_CONTAINS(decoding_error(with_words(ktx2, {{36, 6}})), "cube map");
    CHECK_CONTAINS(decoding_error(with_words(ktx2, {{20, 100000}})), "past the limit");
    CHECK_CONTAINS(decoding_error(with_words(container_bytes("dds"), {{140, 3}})), "an array");
    CHECK_CONTAINS(decoding_error(with_words(container_bytes("vtf"), {{52, 7}})), "unusual texels");
    CHECK_CONTAINS(Scratch().refusal("rampkit bake skin --size 100x4 -o skin.vtf"), "128x4");
}

} // namespace rampkit::test
