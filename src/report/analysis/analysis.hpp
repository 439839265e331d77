#pragma once

#include "measure/profile.hpp"
#include "measure/reach.hpp"
#include "preset/look.hpp"
#include "tables/identify.hpp"

namespace rampkit {

/// All that `analyze` finds out about one texture under one model.
struct Analysis {
    struct Parameter {
        std::string name;
        float value = 0;
    };

    std::string path;
    Asset asset;
    Layout layout;
    std::optional<TableIdentity> table;
    Model model;
    bool model_assumed = false;
    bool may_be_matcap = false;
    Encoding encoding = Encoding::srgb;
    /// A material and its profile for each row of an atlas, or else one of each.
    std::vector<Material> materials;
    std::vector<Profile> profiles;
    std::shared_ptr<const Reach> reach;
    double missed_detail = 0;
    /// Where each material reads its own slice of the texture: the values that picked this one.
    std::vector<Parameter> slice;
    bool follows_light = true;
    /// In every row, and from every side.
    bool monotonic = true;
    /// Of the stored red, green, blue and alpha.
    std::array<LaneRange, 4> ranges{};
    /// Some of "rgba".
    std::string channels_read;

    [[nodiscard]] const Texture& texture() const { return *asset.texture; }
    /// The most that any row has.
    [[nodiscard]] size_t band_count() const;
};

Analysis analyze(std::string path, Asset asset, const Look& look);

/// A labelled line of the report.
struct Fact {
    std::string label;
    std::string text;
};

/// Such as "1d, 256x4, 8 bits, srgb".
std::string analysis_heading(const Analysis& analysis);
std::vector<Fact> analysis_facts(const Analysis& analysis);
std::string analysis_text(const Analysis& analysis);
/// One object, to be put in a list.
std::string analysis_json(const Analysis& analysis);

/// The texture with its unread parts hatched, its curves against light angle, and spheres.
Texture draw_analysis_sheet(std::span<const Analysis> analyses);

} // namespace rampkit
