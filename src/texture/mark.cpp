#include "texture/mark.hpp"

#include "base/limits.hpp"

#include <nlohmann/json.hpp>

namespace rampkit {

std::string mark_text(const Mark& mark) {
    nlohmann::json json{{"rampkit", 1}, {"kind", mark.kind}, {"hash", mark.hash}};
    if (mark.kind == texture_kind) {
        json["model"] = mark.model;
        json["encoding"] = name_of(encoding_names, mark.encoding);
        json["rows"] = mark.rows;
        json["preset"] = mark.preset;
        if (!mark.variant.empty())
            json["variant"] = mark.variant;
        if (!mark.overrides.empty())
            json["overrides"] = mark.overrides;
    }
    return json.dump(-1, ' ', true, nlohmann::json::error_handler_t::replace);
}

std::optional<Mark> parse_mark(std::string_view text) {
    const auto json = nlohmann::json::parse(text, nullptr, false);
    if (!json.contains("rampkit"))
        return std::nullopt;
    try {
        return Mark{
            json.at("kind").get<std::string>(),
            json.at("hash").get<std::string>(),
            json.value("model", ""),
            find_named(encoding_names, json.value("encoding", "")).value_or(Encoding::srgb),
            static_cast<int>(clamp(json.value("rows", 1.0), 1, limits::side)),
            json.value("preset", ""),
            json.value("variant", ""),
            json.value("overrides", decltype(Mark::overrides){}),
        };
    } catch (const nlohmann::json::exception&) {
        return std::nullopt;
    }
}

} // namespace rampkit
