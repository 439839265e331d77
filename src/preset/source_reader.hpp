#pragma once

#include "preset/source.hpp"
#include "texture/picture.hpp"

namespace rampkit {

/// Turns a preset's YAML into a tree of Sources.
class SourceReader {
public:
    /// `holder` is the preset's file, to which paths are relative.
    explicit SourceReader(fs::path holder, const Model* model = nullptr)
        : holder_(std::move(holder)), model_(model) {}

    /// A map with exactly one source, and otherwise only `other_keys`.
    Source read(const Node& map, std::span<const std::string_view> other_keys = {});
    /// The same, or a shorthand: a list or a CSS string for a gradient, a colour, a number for a
    /// grey, or else a formula.
    Source read_short(const Node& node);

    [[nodiscard]] const fs::path& holder() const { return holder_; }
    /// The model that the preset names, or null if it leaves that to the source's shape.
    [[nodiscard]] const Model* model() const { return model_; }
    /// The existing file that `reference` names. It is noted as one that the preset depends on.
    fs::path file(const Node& reference);
    /// Read once, however often it is used.
    std::shared_ptr<const Picture> picture(const Node& reference);
    [[nodiscard]] const std::vector<fs::path>& files() const { return files_; }

private:
    fs::path holder_;
    const Model* model_;
    std::vector<fs::path> files_;
    std::map<fs::path, std::shared_ptr<const Picture>> pictures_;
    int depth_ = 0;
};

/// The keys that name a source.
std::vector<std::string_view> source_keys();
/// The value of the one among `map`'s keys, or an absent Node.
Node source_node(const Node& map);

} // namespace rampkit
