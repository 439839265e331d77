// Printed shaders, run by Mesa, Godot 3 and three.js, and compiled by glslang.

#include "engines/spheres.hpp"
#include "model/library.hpp"

namespace rampkit::test {
namespace {

struct ShaderCase {
    std::string name;
    std::string model;
    std::string settings;
    /// Where the colour jumps, rounding decides the side that a pixel falls on.
    bool has_edges = false;
    /// For Mesa, if it is not what the model expects.
    std::string sampling;
};

constexpr std::string_view keyword_model = R"(
params: {float: 0.5, half: "#c84", in: 0.25, texture: 0.1, sample: 0.2, gl_Position: 0.1,
         a__b: 0.1, a_b: 0.2, N: 0.3, PI: 0.1, ALBEDO: "#468", light: 0.2, float3x3: 0.1, Time: 0.1,
         lerp: 0.3, dot: 0.1, _: 0.1, _1: 0.05, base: 0.1, texel: 0.1, t1: 0.1, hint_color: 0.1,
         rampkit_shade: 0.1, tiny: 1e-7, huge: 1e20, constructor: 0.1, Ramp: 0.1}
let: {vec3: half * float + ALBEDO * in, uniform: texture + sample + gl_Position, return: a__b - a_b,
      V: N + PI + light + float3x3 + Time, clamp: lerp + dot + _ + _1 + base + texel + t1}
u: 0.5 + 0.4 * ndotl
v: V
color: vec3 * uniform + ramp * (clamp + return) * 0.5 + hint_color * rampkit_shade
       + tiny * huge * 1e-14 * constructor * Ramp
)";

/// What GLSL leaves undefined, or spells another way for colours.
constexpr std::string_view awkward_model = R"yaml(
params: {zero: 0, three: 3, four: 4, tint: "#c8408080", glow: "rgb(2, 1, 0.5)"
}
let:
  powers: rgb(pow(max(ndotl, 0), zero), 0.5 + 0.5 * pow(nx, three), pow(ny, four) + pow(nx, 5))
  steps: smoothstep(0.8, -0.2, ndotl) + smoothstep(rgb(0, 0.2, 1), 0.5, nz) + clamp(nx, 0.3, 0.1)
  picks: "ramp > 0.2 ? tint : #246"
  safe: "nx > 0 ? sqrt(nx) : 0"
u: 0.5 * ndotl + 0.5
v: ndotv
color: 0.3 * powers + 0.1 * steps + 0.2 * picks * tint.a + 0.1 * ramp.a * glow + 0.1 * safe
       - -0.1 * (ramp <= rgb(0.1, 0.3, 0.5))
)yaml";

/// Finite everywhere, whatever it draws.
std::string random_formula(Random& random, int depth) {
    constexpr auto leaves = std::to_array<std::string_view>(
        {"ndotl", "ndotv", "ndoth", "rdotv", "ldoth", "ldotv", "nx", "ny", "nz", "ramp", "ramp.g",
         "tint", "amount", "0.37", "-0.81", "#5a9"});
    constexpr auto shapes = std::to_array<std::string_view>({"@ + @",
                                                             "@ - (@)",
                                                             "(@) * (@)",
                                                             "(@) / (1 + abs(@))",
                                                             "-(@)",
                                                             "min(@, @)",
                                                             "max(@, @)",
                                                             "clamp(@, @, @)",
                                                             "saturate(@)",
                                                             "mix(@, @, @)",
                                                             "step(@, 0.013 + @)",
                                                             "sin(@)",
                                                             "cos(@)",
                                                             "smoothstep(@, 0.013 + @, @)",
                                                             "pow(@, 3)",
                                                             "pow(abs(@), 1.5)",
                                                             "exp(sin(@))",
                                                             "(@).b",
                                                             "log(1 + abs(@))",
                                                             "sqrt(abs(@))",
                                                             "floor(0.013 + @)",
                                                             "fract(0.013 + @)",
                                                             "acos(0.9 * sin(@))",
                                                             "((@) < 0.013 ? @ : @)",
                                                             "rgb((@).r, (@).g, 0.4)",
                                                             "((@) >= 0.23)"});
    if (depth == 0)
        return std::string(leaves[random.integer(0, leaves.size() - 1)]);
    std::string formula;
    for (const char c : shapes[random.integer(0, shapes.size() - 1)])
        formula += c == '@' ? random_formula(random, depth - 1) : std::string(1, c);
    return formula;
}

std::vector<ShaderCase> builtin_cases() {
    std::vector<ShaderCase> cases;
    for (const std::string_view name : builtin_model_names())
        cases.push_back({std::string(name), std::string(name)});
    return cases;
}

std::vector<ShaderCase> user_cases(const Scratch& scratch, int random_count) {
    std::vector<ShaderCase> cases{
        {"tinted", "phong", "--set albedo=#c98a4b --set ambient=#123 --set gloss=7.5"}};
    const auto add = [&](const std::string& name, std::string_view yaml, bool has_edges) {
        scratch.write(name + ".model.yaml", yaml);
        cases.push_back({name, name + ".model.yaml", "", has_edges});
    };
    add("keywords", keyword_model, false);
    add("awkward", awkward_model, true);
    for (const std::string_view wrap : {"clamp", "repeat", "mirror"}) {
        add(fmt::format("own-{}", wrap),
            fmt::format("u: 1.7 * nx\nv: 1.3 * ndotl\ncolor: ramp\nsampler: {{wrap: {}}}", wrap),
            wrap == "repeat");
        cases.back().sampling = wrap == "repeat" ? "srgb,point" : "srgb,repeat";
    }
    Random random(3);
    for (int i = 0; i < random_count; ++i)
        add(fmt::format("random-{}", i),
            fmt::format("params: {{tint: '#d94', amount: 0.6}}\nlet: {{shared: '{}'}}\n"
                        "u: 0.5 * ndotl + 0.5\nv: ndotv\n"
                        "color: '0.5 + 0.2 * sin(shared) + 0.1 * cos(shared * ({}))'",
                        random_formula(random, 3), random_formula(random, 2)),
            true);
    return cases;
}

std::vector<ShaderCase> all_cases(const Scratch& scratch, int random_count) {
    std::vector<ShaderCase> cases = builtin_cases();
    std::ranges::move(user_cases(scratch, random_count), std::back_inserter(cases));
    return cases;
}

/// Bakes NAME.png, a fake BRDF with four different corners, and prints NAME plus `extension`.
void prepare_case(const Scratch& scratch, const ShaderCase& one, std::string_view target,
                  std::string_view extension, std::string_view bake_flags = {}) {
    scratch.write(one.name + ".yaml",
                  fmt::format("model: {}\ndepth: 8\nsize: 128\n"
                              "grid: [['#e03020', '#fff8e0'], ['#304838', '#3050f0']]",
                              one.model));
    scratch.must(fmt::format(
        "rampkit bake {0}.yaml {4} && rampkit shader {0}.yaml --for {1} {2} -o {0}{3} && "
        "rampkit preview {0}.png {2} --size 96 --samples 1 -o {0}-preview.png",
        one.name, target, one.settings, extension, bake_flags));
}

void check_case(const Scratch& scratch, const ShaderCase& one, std::string_view engine, int codes) {
    INFO(one.name);
    CHECK(sphere_agreement(scratch.texture(one.name + "-preview.png"),
                           scratch.texture(fmt::format("{}-{}.png", one.name, engine)),
                           codes) >= (one.has_edges ? 0.98 : 1));
}

/// Adds a case that the engine lights with a magenta and a green light, and tints by itself. The
/// ambient light and the rim must not count twice.
void prepare_engine_cases(const Scratch& scratch, std::vector<ShaderCase>& cases,
                          const std::string& engine, std::string_view extension) {
    cases.push_back({"two-lights", "fresnel", "--set ambient=#234"});
    std::string list;
    for (const ShaderCase& one : cases) {
        prepare_case(scratch, one, engine, extension, "--engine " + engine);
        list += fmt::format("{0} {0}.png\n", one.name);
    }
    scratch.write("cases.txt", list);
    scratch.must("rampkit preview --model fresnel --set ambient=#234 --set albedo=#c98a4b "
                 "--size 96 --samples 1 -o two-lights-preview.png");
}

std::vector<ShaderCase> engine_cases(const Scratch& scratch) {
    std::vector<ShaderCase> cases = user_cases(scratch, 3);
    for (const char* name : {"fake-brdf", "mmd-toon", "matcap", "lightwarp"})
        cases.push_back({name, name});
    // Beside pure black, the error in a mesh's normals alone is several codes.
    cases.push_back({"rough", "oren-nayar", "--set ambient=#333"});
    return cases;
}

std::string text_between(const std::string& text, std::string_view open, std::string_view close,
                         size_t from = 0) {
    const size_t start = text.find(open, from) + open.size();
    return text.substr(start, text.find(close, start) - start);
}

/// glslang only warns of a missing entry point.
void check_hlsl(const Scratch& scratch, const std::string& code, std::string_view stage,
                std::string_view entry) {
    scratch.write("code.hlsl", code);
    const std::string log = scratch.must(fmt::format(
        "glslangValidator -D -V --hlsl-dx9-compatible --auto-map-bindings -S {} -e {} code.hlsl "
        "-o code.spv",
        stage, entry));
    CHECK(trim(log) == "code.hlsl");
}

} // namespace

TEST_CASE("the GLSL of every model matches the preview when Mesa runs it") {
    const Scratch scratch;
    const std::vector<ShaderCase> cases = all_cases(scratch, 40);
    std::string command = "egl_sphere 96 0.5 0.6 0.62";
    for (const ShaderCase& one : cases) {
        prepare_case(scratch, one, "glsl", ".glsl");
        const std::string code = scratch.read(one.name + ".glsl");
        const auto word = [&](std::string_view advice, std::string_view sampling) {
            return code.find(advice) == std::string::npos ? "" : sampling;
        };
        command +=
            fmt::format(" {0}.glsl {0}.png ,{1} {0}-mesa.png", one.name,
                        !one.sampling.empty() ? one.sampling
                                              : fmt::format("{},{}", word("decoding on", "srgb"),
                                                            word("point filter", "point")));
    }
    scratch.must(command);
    for (const ShaderCase& one : cases)
        check_case(scratch, one, "mesa", 2);
}

TEST_CASE("the GLSL and HLSL of every model pass glslang") {
    const Scratch scratch;
    for (const ShaderCase& one : all_cases(scratch, 5)) {
        INFO(one.name);
        const std::string command =
            fmt::format("rampkit shader {} {} --for ", one.model, one.settings);
        scratch.write(one.name + ".frag",
                      "#version 300 es\nprecision highp float;\n" + scratch.must(command + "glsl") +
                          "uniform sampler2D t; in vec3 n; out vec3 c;\n"
                          "void main() { c = rampkit_shade(t, n, n.yzx, n.zxy); }");
        check_hlsl(scratch,
                   scratch.must(command + "hlsl") +
                       "Texture2D t; SamplerState s;\nfloat4 main(float3 n : NORMAL) : SV_Target "
                       "{ return float4(rampkit_shade(t, s, n, n.yzx, n.zxy), 1); }",
                   "frag", "main");
    }
    scratch.must("glslangValidator *.frag");
}

TEST_CASE("the programs in Unity's shaders pass glslang, given stand-ins for Unity's includes") {
    const Scratch scratch;
    const std::string stand_ins =
        read_text(project_root() / "tests/engines/unity/stand_ins.hlsl", SIZE_MAX);
    for (const ShaderCase& one : user_cases(scratch, 1)) {
        INFO(one.name);
        const std::string command = "rampkit shader " + one.model + " --for ";
        std::string program = stand_ins;
        program += text_between(scratch.must(command + "unity"), "CGPROGRAM", "ENDCG");
        check_hlsl(scratch,
                   program +
                       "half4 main(Input i) : SV_Target { SurfaceOutput o = (SurfaceOutput)0; "
                       "surf(i, o); return LightingRampkit(o, i.viewDir, i.viewDir, 1); }",
                   "frag", "main");
        const std::string urp = replace_all(scratch.must(command + "unity-urp"), "#include", "//");
        const std::string shared = stand_ins + text_between(urp, "HLSLINCLUDE", "ENDHLSL");
        check_hlsl(scratch, shared + text_between(urp, "HLSLPROGRAM", "ENDHLSL"), "frag",
                   "Fragment");
        for (size_t at = 0;
             one.name == "tinted" && (at = urp.find("Pass {", at + 1)) < urp.size();) {
            const std::string pass = text_between(urp, "HLSLPROGRAM", "ENDHLSL", at);
            check_hlsl(scratch, shared + pass, "vert", text_between(pass, "#pragma vertex ", "\n"));
            check_hlsl(scratch, shared + pass, "frag", "Fragment");
        }
    }
}

TEST_CASE("Godot 3 imports a ramp and lights it as previewed") {
    const Scratch scratch;
    scratch.write("project.godot", "config_version=4\n");
    std::vector<ShaderCase> cases = engine_cases(scratch);
    prepare_engine_cases(scratch, cases, "godot3", ".shader");
    fs::copy(project_root() / "tests/engines/godot3/spheres.gd", scratch / "spheres.gd");
    const std::string log = scratch.must(
        "export HOME=$PWD/.home && godot3-server --path . --editor --quit 2>&1 && "
        "timeout 200 xvfb-run -a godot3 --path . --audio-driver Dummy --video-driver GLES3 "
        "--resolution 64x64 -s spheres.gd 2>&1");
    INFO(log);
    REQUIRE(log.find("SHADER ERROR") == std::string::npos);
    for (const ShaderCase& one : cases)
        check_case(scratch, one, "godot", 3);
}

TEST_CASE("three.js loads a ramp and lights it as previewed") {
    const Scratch scratch;
    std::vector<ShaderCase> cases = engine_cases(scratch);
    cases.push_back({"shadowed", "phong", "--set ambient=#456"});
    prepare_engine_cases(scratch, cases, "threejs", ".js");
    scratch.must("rampkit preview --model lambert --set ambient=#456 --set light_color=#000 "
                 "--size 96 --samples 1 -o shadowed-preview.png");
    scratch.must("node " + quote(project_root() / "tests/browser/three_spheres.js"));
    for (const ShaderCase& one : cases)
        check_case(scratch, one, "three", 3);
}

TEST_CASE("Godot 4's uniform carries the sampler that the preset needs") {
    const Scratch scratch;
    CHECK_CONTAINS(scratch.must("rampkit shader sketch --for godot4"),
                   "uniform sampler2D ramp : source_color, filter_linear, repeat_disable;");
    CHECK_CONTAINS(scratch.must("rampkit shader three-toon --for godot4"),
                   "uniform sampler2D ramp : filter_nearest, repeat_disable;");
    scratch.write("hdr.yaml",
                  "depth: half\nrows: [{gradient: [red, blue]}, {gradient: [red, tan]}]");
    const std::string code = scratch.must("rampkit shader hdr.yaml --for godot4");
    CHECK_CONTAINS(code, "uniform sampler2D ramp : filter_linear, repeat_disable;");
    CHECK_CONTAINS(code, "uniform float rows = 2.0;");
}

TEST_CASE("a shader grows with its model, however much the model shares or chains") {
    const Scratch scratch;
    std::string doubling = "let:\n  a0: ndotl\n";
    for (int i = 1; i < 100; ++i)
        doubling += fmt::format("  a{0}: a{1} + a{1}\n", i, i - 1);
    scratch.write("doubling.model.yaml", doubling + "color: a99");
    std::string chain = "color: pow(nx";
    for (int i = 0; i < 2000; ++i)
        chain += " + ndotl";
    scratch.write("chain.model.yaml", chain + ", ny)");
    CHECK(scratch.must("rampkit shader doubling.model.yaml --for unity").size() < 10'000);
    CHECK(scratch.must("rampkit shader chain.model.yaml --for unity").size() < 40'000);
}

TEST_CASE("a shader's name stays text, and an edited shader is kept") {
    const Scratch scratch;
    scratch.write("a\"b`\nc.model.yaml", "color: ndotl");
    const std::string code = scratch.must("rampkit shader a*.yaml --for unity");
    CHECK_CONTAINS(code, "model a_b__c");
    CHECK_CONTAINS(code, "Shader \"rampkit/a_b__c");
    scratch.must(
        "rampkit shader lambert --for godot4 -o out/ && echo '// mine' >> out/lambert.gdshader");
    CHECK_CONTAINS(scratch.refusal("rampkit shader lambert --for godot4 -o out"), "edited");
    CHECK_CONTAINS(scratch.refusal("rampkit shader lambret --for glsl"), "did you mean 'lambert'");
    CHECK_CONTAINS(scratch.refusal("rampkit shader lambert --for godot"), "godot3");
    CHECK_CONTAINS(scratch.refusal("rampkit shader phong --for glsl --set glos=1"), "'gloss'");
}

} // namespace rampkit::test
