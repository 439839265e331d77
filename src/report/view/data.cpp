#include "report/view/data.hpp"

#include "base/escape.hpp"
#include "base/hash.hpp"
#include "engine/shader/shader.hpp"
#include "measure/reach.hpp"
#include "model/library.hpp"
#include "preset/engine_import.hpp"

#include <libdeflate.h>
#include <nlohmann/json.hpp>

namespace rampkit {
namespace {

using PageJson = nlohmann::json;

std::string page_json(const PageJson& value) {
    return value.dump(-1, ' ', false, PageJson::error_handler_t::replace);
}

std::string packed_rows(std::string bytes, Size size, size_t channels, Depth depth) {
    const size_t row_bytes = bytes.size() / static_cast<size_t>(size.height);
    for (size_t i = bytes.size() - 1; i >= row_bytes; --i)
        bytes[i] = static_cast<char>(bytes[i] - bytes[i - row_bytes]);
    thread_local const std::shared_ptr<libdeflate_compressor> compressor(
        libdeflate_alloc_compressor(4), libdeflate_free_compressor);
    std::string deflated(libdeflate_zlib_compress_bound(compressor.get(), bytes.size()), '\0');
    deflated.resize(libdeflate_zlib_compress(compressor.get(), bytes.data(), bytes.size(),
                                             deflated.data(), deflated.size()));
    return page_json({{"width", size.width},
                      {"height", size.height},
                      {"channels", channels},
                      {"depth", name_of(depth_names, depth)},
                      {"bytes", base64(deflated)}});
}

std::string packed_texture(const Texture& texture) {
    if (texture.depth() == Depth::f16) // which few browsers have an array for
        return packed_texture(texture.converted(Depth::f32, texture.has_alpha()));
    return packed_rows(std::string(texture.bytes()), texture.size(), texture.channels(),
                       texture.depth());
}

std::string packed_reach(const Reach& reach, Size size) {
    std::string mask;
    for (int y = 0; y < size.height; ++y)
        for (int x = 0; x < size.width; ++x)
            mask += reach.reads(x, y) ? '\xFF' : '\0';
    return packed_rows(std::move(mask), size, 1, Depth::u8);
}

/// The page shows no finer hatching than this. Along an axis where the colours do not change,
/// one texel that is read stands for all.
Size reach_size(Size size, TextureKind kind) {
    constexpr int finest = 256;
    const bool is_flat = kind == TextureKind::flat;
    return {is_flat || kind == TextureKind::vertical_ramp ? 1 : std::min(size.width, finest),
            is_flat || kind == TextureKind::ramp ? 1 : std::min(size.height, finest)};
}

PageJson sampler_json(const SamplerState& state) {
    return {{"wrapU", name_of(wrap_names, state.wrap_u)},
            {"wrapV", name_of(wrap_names, state.wrap_v)},
            {"filter", name_of(filter_names, state.filter)},
            {"trilinear", state.trilinear},
            {"decode", state.decode_srgb}};
}

std::string model_json(const Model& model) {
    const LiveShader shader = print_live_shader(model);
    PageJson params = PageJson::array();
    for (const Property& property : shader.properties) {
        const std::string& name = property.param;
        params.push_back(
            {{"name", name},
             {"uniform", "rampkit_" + property.identifier},
             {"kind", property.type == Type::scalar ? "number"
                      : property.is_swatch()        ? "swatch"
                                                    : "vector"},
             {"linear", property.linear},
             {"gamma", property.gamma},
             {"movesLookup", model.reads_texture() && name != "row" &&
                                 (depends_on(model.u, name) || depends_on(model.v, name))}});
    }
    return page_json({{"name", model.name},
                      {"description", model.description},
                      {"code", shader.code},
                      {"params", params}});
}

PageJson imported_json(const Asset& asset, const Look& look, const ImportSettings& settings,
                       ViewEntry& entry) {
    const Sampler sampler = *imported_material(asset, look, settings).sampler;
    PageJson levels = PageJson::array();
    for (const Sampler::Level& level : sampler.levels())
        levels.push_back(entry.share(packed_texture(*level)));
    return {{"note", describe_import(asset, look, settings)},
            {"levels", levels},
            {"sampler", sampler_json(sampler.state())}};
}

} // namespace

std::string ViewEntry::share(std::string json) {
    std::string key = hash_text(json);
    shared.try_emplace(key, std::make_shared<const std::string>(std::move(json)));
    return key;
}

const ViewDescriber::Reading& ViewDescriber::reading(const std::string& model_key, Size size,
                                                     int rows, const SamplerState& state,
                                                     const std::function<Model()>& model) {
    const std::string key =
        fmt::format("{} {} {} {} {} {} {} {}", model_key, size.width, size.height, rows,
                    static_cast<int>(state.wrap_u), static_cast<int>(state.wrap_v),
                    static_cast<int>(state.filter), state.decode_srgb);
    if (const std::scoped_lock lock(mutex_); readings_.contains(key))
        return readings_.at(key);

    const Model reader = model();
    Reading made;
    PageJson json{{"model", made.parts.share(model_json(reader))}};
    if (reader.reads_texture()) {
        const Reach reach(reader, size, state);
        json["sampler"] = sampler_json(state);
        json["reach"] = made.parts.share(packed_reach(reach, size));
        json["share"] = reach.share();
    }
    made.key = made.parts.share(page_json(json));
    const std::scoped_lock lock(mutex_);
    return readings_.try_emplace(key, std::move(made)).first->second;
}

void ViewDescriber::add(const ViewedAsset& viewed, const Look& look, ViewEntry& entry) {
    const Asset& asset = viewed.asset;
    const Texture& texture = *asset.texture;
    constexpr size_t most_texels = size_t{4096} * 4096;
    if (texture.size().texels() > most_texels)
        throw Error({viewed.id}, "the texture has more than 4096x4096 texels, the limit for a page",
                    "use a smaller size, or: rampkit preview");

    const TextureKind kind = asset.rows > 1 ? TextureKind::atlas : find_layout(texture).kind;
    PageJson readings = PageJson::array();
    const auto read_with = [&](const Model& base, const std::string& model_key) {
        const Reading& read = reading(model_key, reach_size(texture.size(), kind), asset.rows,
                                      Look().sampler_for(asset, base), [&] {
                                          return Look{base, look.settings}.model_for(&asset);
                                      });
        readings.push_back(read.key);
        entry.shared.insert(read.parts.shared.begin(), read.parts.shared.end());
    };
    const Model own = look.model_for(&asset);
    read_with(own, hash_text(model_json(own)));
    for (const std::string_view name : builtin_model_names())
        read_with(builtin_model(name), std::string(name));

    PageJson json{{"id", viewed.id},
                  {"name", asset.name},
                  {"description", viewed.description},
                  {"kind", name_of(texture_kind_names, kind)},
                  {"rows", asset.rows},
                  {"depth", name_of(depth_names, texture.depth())},
                  {"encoding", name_of(encoding_names, asset.encoding)},
                  {"modelAssumed", asset.model_assumed && !look.model},
                  {"pixels", entry.share(packed_texture(texture))},
                  {"readings", readings},
                  {"findings", PageJson::array()}};
    for (const Finding& finding : viewed.findings)
        json["findings"].push_back({{"rule", finding.rule},
                                    {"severity", name_of(severity_names, finding.severity)},
                                    {"message", finding.message}});
    if (viewed.import && own.reads_texture())
        json["imported"] = imported_json(asset, look, *viewed.import, entry);
    entry.textures.push_back(page_json(json));
}

} // namespace rampkit
