#include "report/view/data.hpp"

#include "base/escape.hpp"
#include "base/hash.hpp"
#include "engine/shader/live.hpp"
#include "model/library.hpp"
#include "preset/engine_import.hpp"
#include "texture/codecs/deflate.hpp"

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
    Buffer deflated(deflate_bound(bytes.size()));
    deflated.shrink(
        deflate_into({deflated.data(), deflated.size()}, bytes, DeflateEffort::moderate));
    return page_json({{"width", size.width},
                      {"height", size.height},
                      {"channels", channels},
                      {"depth", name_of(depth_names, depth)},
                      {"bytes", base64(deflated.view())}});
}

std::string packed_texture(const Texture& texture) {
    if (texture.depth() == Depth::f16) // which few browsers have an array for
        return packed_texture(texture.converted(Depth::f32, texture.has_alpha()));
    return packed_rows(std::string(texture.bytes()), texture.size(), texture.channels(),
                       texture.depth());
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

std::string ViewDescriber::share_builtin(const Model& builtin, const Asset& asset, const Look& look,
                                         ViewEntry& entry) {
    const int rows = builtin.find_param("rows") != nullptr ? asset.rows_for(builtin) : 1;
    const std::scoped_lock lock(mutex_);
    ViewEntry& known = builtins_[{builtin.name, rows}];
    if (known.shared.empty()) {
        Model model = builtin;
        apply_settings(model, look.settings);
        model.set_rows(rows);
        known.share(model_json(model));
    }
    return entry.shared.insert(*known.shared.begin()).first->first;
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
    const auto read_with = [&](const Model& model, const std::string& model_key) {
        PageJson reading{{"model", model_key}};
        if (model.reads_texture())
            reading["sampler"] = sampler_json(Look().sampler_for(asset, model));
        readings.push_back(entry.share(page_json(reading)));
    };
    const Model own = look.model_for(&asset);
    read_with(own, entry.share(model_json(own)));
    for (const std::string_view name : builtin_model_names())
        read_with(builtin_model(name), share_builtin(builtin_model(name), asset, look, entry));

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
