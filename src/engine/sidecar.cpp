#include "engine/sidecar.hpp"

#include "base/limits.hpp"

namespace rampkit {
namespace {

fs::path with_suffix(fs::path path, std::string_view suffix) {
    return path += suffix;
}

Buffer read_settings_file(const fs::path& file) {
    // A sprite sheet's sidecar lists every sprite, and a VTF is its own sidecar.
    return read_file(file, extension_of(file) == ".vtf" ? limits::picture_file_bytes
                                                        : limits::gradient_file_bytes);
}

std::optional<Import> read_sidecar(const fs::path& file, const Texture& texture,
                                   const Engine* engine) {
    if (!is_file(file))
        return std::nullopt;
    const Buffer bytes = read_settings_file(file);
    const Sidecar sidecar{bytes.view(), file, texture.size(), texture.depth()};
    if (engine == nullptr)
        engine = godot_of(sidecar);
    return engine == nullptr ? std::nullopt
                             : std::optional(Import{engine, file, engine->read(sidecar),
                                                    texture.size(), texture.depth()});
}

} // namespace

std::optional<Import> read_import(const fs::path& path, const Texture& texture,
                                  const Engine* preferred) {
    if (extension_of(path) == ".vtf")
        return read_sidecar(path, texture, &source_engine);
    const auto unity = [&] {
        return read_sidecar(with_suffix(path, unity_engine.suffix), texture, &unity_engine);
    };
    const auto godot = [&] {
        return read_sidecar(with_suffix(path, godot4_engine.suffix), texture, nullptr);
    };
    const bool godot_first = preferred == &godot3_engine || preferred == &godot4_engine;
    if (auto import = godot_first ? godot() : unity())
        return import;
    return godot_first ? unity() : godot();
}

void edit_import(const Import& import, std::span<const ImportChange> changes) {
    const Buffer before = read_settings_file(import.file);
    std::string bytes(before.view());
    for (const ImportChange& change : changes)
        bytes = import.engine->edit({bytes, import.file, import.texture_size, import.texture_depth},
                                    change);
    if (bytes != before.view())
        write_file(import.file, bytes, Durability::synced);
}

std::optional<Workflow> project_workflow(const fs::path& folder) {
    for (fs::path above = fs::absolute(folder / ".").lexically_normal(); above.has_relative_path();
         above = above.parent_path()) {
        const fs::path file = above / "ProjectSettings" / "ProjectSettings.asset";
        if (!is_file(file))
            continue;
        // Searched, not scanned: a project may keep this file in Unity's binary form.
        constexpr std::string_view key = " m_ActiveColorSpace: ";
        const Buffer bytes = read_settings_file(file);
        const size_t found = bytes.view().find(key);
        if (found == std::string_view::npos)
            return std::nullopt;
        return bytes.view().substr(found + key.size(), 1) == "0" ? Workflow::gamma
                                                                 : Workflow::linear;
    }
    return std::nullopt;
}

SettingsWriter::SettingsWriter(const Engine& engine, Handover texture)
    : engine_(engine), texture_(std::move(texture)),
      file_(with_suffix(texture_.file, engine.suffix)), exists_(is_file(file_)) {
    const std::vector<std::string_view> formats = split(engine.formats, ' ');
    if (std::ranges::find(formats, extension_of(texture_.file)) == formats.end())
        throw Error(place_of(texture_.file),
                    fmt::format("rampkit cannot hand a {} file to {}", extension_of(texture_.file),
                                engine.title),
                    "end the output's name with " + join(formats, " or "));
    if (exists_ && !engine.script)
        edited_ = mended(file_);
}

std::optional<std::string> SettingsWriter::mended(const fs::path& file) const {
    ImportSettings wanted = faithful_import(texture_.sampler);
    wanted.png_gamma.reset(); // A baked PNG has no colour chunk.
    if (!texture_.has_alpha)
        wanted.alpha.reset();
    if (is_float(texture_.depth))
        wanted.srgb.reset();
    const Buffer before = read_settings_file(file);
    std::string after =
        engine_.edit({before.view(), file, texture_.size, texture_.depth}, {wanted});
    return after == before.view() ? std::nullopt : std::optional(std::move(after));
}

std::optional<std::string> SettingsWriter::staleness() const {
    if (!exists_)
        return "missing";
    const bool stale =
        edited_ || (engine_.script &&
                    !read_text(file_, limits::yaml_bytes).starts_with(engine_.create(texture_)));
    if (stale || (&engine_ == &source_engine && is_file(texture_.file) && mended(texture_.file)))
        return "stale: its settings would change";
    return std::nullopt;
}

Written SettingsWriter::write(bool force) const {
    if (&engine_ == &source_engine)
        if (const auto header_mended = mended(texture_.file))
            write_file(texture_.file, *header_mended);
    if (engine_.script)
        return write_marked_text(file_, {"import", engine_.create(texture_), *engine_.script},
                                 force);
    if (!exists_)
        write_file(file_, engine_.create(texture_));
    else if (edited_)
        write_file(file_, *edited_, Durability::synced);
    return !exists_ ? Written::created : edited_ ? Written::replaced : Written::up_to_date;
}

} // namespace rampkit
