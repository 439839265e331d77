#include "preset/preset.hpp"
#include "support/support.hpp"
#include "tables/identify.hpp"

namespace rampkit::test {
namespace {

TableIdentity identity_of(const Texture& texture) {
    const std::optional<TableIdentity> identity = identify_table(texture);
    REQUIRE(identity);
    return *identity;
}

} // namespace

TEST_CASE("cmgen's tables are named, however they were turned or saved") {
    SKIP_UNLESS(has_program("cmgen") && has_program("convert"), "cmgen or ImageMagick is absent")
    const Scratch scratch;
    scratch.must(
        "cmgen --quiet --size=128 --ibl-dfg=dfg.png && "
        "cmgen --quiet --size=64 --ibl-dfg-multiscatter --ibl-dfg=dfg-multiscatter.png && "
        "cmgen --quiet --size=32 --ibl-dfg-multiscatter --ibl-dfg-cloth --ibl-dfg=cloth.exr");
    const TableIdentity plain = identity_of(scratch.texture("dfg.png"));
    CHECK(plain.layout_name() == "plain");
    CHECK(plain.largest_error == Approx(0.038).margin(0.003));
    const TableIdentity cloth = identity_of(scratch.texture("cloth.exr"));
    CHECK(cloth.layout_name() == "filament");
    CHECK(cloth.largest_error < cloth.sheen_error.value_or(0));

    // -transverse mirrors across the diagonal from the lower left, where u and v start.
    for (const std::string name : {"dfg", "dfg-multiscatter"})
        for (const auto& [option, turn] :
             std::map<std::string, TableTurn>{{"-flip", {.flipped = true}},
                                              {"-flop", {.mirrored = true}},
                                              {"-transverse", {.transposed = true}},
                                              {"-transpose", {true, true, true}},
                                              {"-rotate 90", {.transposed = true, .flipped = true}},
                                              {"-set colorspace RGB -colorspace sRGB", {}}}) {
            INFO(name << " " << option);
            scratch.must(fmt::format("convert {}.png {} turned.png", name, option));
            const TableIdentity identity = identity_of(scratch.texture("turned.png"));
            CHECK(identity.name() == name);
            CHECK(identity.table.layout.turn == turn);
            CHECK(identity.srgb_encoded == option.ends_with("sRGB"));
            CHECK(identity.largest_error < 0.07);
        }
}

TEST_CASE("every table is known again at any size, depth, turn and encoding") {
    Random random(17);
    for (const TableInfo& info : table_infos())
        for (int trial = 0; trial < 8; ++trial) {
            const TableTurn turn{trial % 2 == 1, trial % 4 >= 2};
            const bool srgb = trial >= 4;
            const bool deep = random.integer(0, 1) == 1;
            const std::string preset =
                fmt::format("table: {{name: {}, transpose: {}, flip: {}}}\nsize: {}x{}\ndepth: "
                            "{}\nencoding: {}\nclip: true",
                            info.name, turn.transposed, turn.flipped, random.integer(16, 200),
                            random.integer(16, 200), deep ? 16 : 8, srgb ? "srgb" : "data");
            INFO(preset);
            const TableIdentity identity = identity_of(baked(preset));
            CHECK(identity.name() == info.name);
            CHECK(identity.table.layout.turn == turn);
            CHECK(identity.srgb_encoded == srgb);
            CHECK(identity.largest_error < (deep ? 2e-5 : 0.005));
        }
}

TEST_CASE("a table's layout, texel rule and worst place are reported") {
    CHECK(identity_of(baked("table: {name: dfg, layout: threejs}")).layout_name() == "threejs");
    CHECK(identity_of(baked("table: {name: dfg, layout: babylon}")).layout_name() == "babylon");
    CHECK(identity_of(baked("table: {name: skin, flip: true}")).layout_name() == "flipped");
    CHECK(identity_of(baked("table: dfg\ntexels: ends")).texels_on_ends);

    Texture scratched = baked("table: {name: energy, flip: true}\nsize: 100");
    scratched.row(10)[scratched.texel_bytes() * 70 + 1] ^= 0x20U;
    CHECK(identity_of(scratched).summary() ==
          "energy, layout flipped; largest error 0.12, at N.V 0.705 and roughness 0.105");
}

TEST_CASE("ramps and painted lookups are not taken for tables") {
    for (const std::string_view name : builtin_preset_names()) {
        const Scratch scratch;
        INFO(name);
        scratch.must(fmt::format("rampkit bake {} --size 96x96 -o out/", name));
        const bool is_table = static_cast<bool>(load_presets(std::string(name))[0].root["table"]);
        for (const fs::path& file : files_under(scratch / "out"))
            CHECK(identify_table(read_picture(file).texture).has_value() == is_table);
    }
    for (const std::string_view formula :
         {"max(0, 2 * u - 1) + v / 100", "u * v", "v / 50", "rgb(u, v, 0)"})
        CHECK(!identify_table(
            baked(fmt::format("formula: '{}'\nencoding: data\nclip: true", formula))));
}

TEST_CASE("of the corpus, only its tables are taken for tables") {
    SKIP_UNLESS(is_folder(corpus()), "the corpus is absent")
    for (const fs::path& file : corpus_pictures()) {
        const auto identity = identify_table(read_picture(file).texture);
        INFO(file << (identity ? identity->summary() : ""));
        if (file.filename() == "dfg-multiscatter-cloth.exr")
            CHECK((identity && identity->name() == "dfg-multiscatter"));
        else if (file.filename() != "SkinLUT.png")
            CHECK(!identity);
    }
}

} // namespace rampkit::test
