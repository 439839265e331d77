#include "texture/picture.hpp"

#include "base/limits.hpp"
#include "texture/codecs/codec.hpp"
#include "texture/compare.hpp"

#include <fmt/core.h>

namespace rampkit {
namespace {

/// Whether an up-to-date file's mark would have it read, or rebaked, in the wrong way.
bool misleads(const fs::path& path, Mark stored, const Mark& wanted) {
    if (stored.kind != wanted.kind)
        return false;
    if (stored.preset != wanted.preset && is_file(path_beside(path, stored.preset)))
        stored.preset = wanted.preset;
    return stored != wanted;
}

/// Why replacing the file could lose someone's work, if it could.
std::optional<std::string> reason_to_keep(const Picture& existing, const Mark& wanted) {
    if (!existing.mark)
        return "it has no rampkit mark";
    if (existing.mark->kind != wanted.kind)
        return fmt::format("it is a {}, not a {}", existing.mark->kind, wanted.kind);
    if (existing.mark->hash != pixel_hash(existing.texture))
        return "it was edited after rampkit wrote it";
    return std::nullopt;
}

Written plan_write(const fs::path& path, const Texture& texture, const Mark& mark, bool force) {
    if (!is_file(path))
        return Written::created;
    Picture existing;
    if (const auto error = attempt([&] { existing = read_picture(path); })) {
        if (!force)
            throw refused_overwrite(path, error->problem, "all of it would change");
        return Written::replaced;
    }
    if (same_pixels(existing.texture, texture))
        return existing.mark && misleads(path, *existing.mark, mark) ? Written::replaced
                                                                     : Written::up_to_date;
    if (const auto reason = force ? std::nullopt : reason_to_keep(existing, mark))
        throw refused_overwrite(path, *reason, describe_change(existing.texture, texture));
    return Written::replaced;
}

} // namespace

bool is_lfs_pointer(std::string_view bytes) {
    return bytes.starts_with("version https://git-lfs");
}

Picture read_picture(const fs::path& path) {
    return parse_picture(read_file(path, limits::picture_file_bytes).view(), path);
}

Picture parse_picture(std::string_view bytes, const fs::path& path) {
    if (is_lfs_pointer(bytes))
        throw Error(place_of(path), "this is a Git LFS pointer, not the picture",
                    "fetch the content with: git lfs pull");
    if (bytes.empty())
        throw Error(place_of(path), "the file is empty", "restore it, or export it again");
    Picture picture = decode_picture(bytes, path);
    picture.texture.drop_opaque_alpha();
    require_finite(picture.texture, place_of(path));
    return picture;
}

std::span<const Depth> writable_depths(const fs::path& path, const Place& place) {
    return codec_for_writing(path, place).depths;
}

Written write_picture(const fs::path& path, Texture texture, Mark mark, bool force) {
    const Codec& codec = codec_for_writing(path, place_of(path));
    texture.drop_opaque_alpha();
    mark.hash = pixel_hash(texture);
    const Written outcome = plan_write(path, texture, mark, force);
    if (outcome != Written::up_to_date)
        write_file(path, codec.encode(std::move(texture), mark, path).view());
    return outcome;
}

std::optional<std::string> staleness(const fs::path& path, const Texture& texture) {
    if (!is_file(path))
        return "missing";
    Picture existing;
    if (const auto error = attempt([&] { existing = read_picture(path); }))
        return "stale: " + error->problem;
    if (same_pixels(existing.texture, texture))
        return std::nullopt;
    return "stale: " + describe_change(existing.texture, texture);
}

} // namespace rampkit
