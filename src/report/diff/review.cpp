#include "report/diff/review.hpp"

#include "base/yaml.hpp"
#include "check/guess.hpp"
#include "preset/references.hpp"
#include "report/diff/git_revision.hpp"
#include "texture/compare.hpp"
#include "texture/kind.hpp"

namespace rampkit {
namespace {

/// A file's textures, by variant.
using Variants = std::map<std::string, Asset>;

Variants preset_variants(const fs::path& file) {
    Variants variants;
    for (const Preset& preset : load_if_preset(file, {}).value_or(std::vector<Preset>{}))
        variants.emplace(preset.variant, preset_asset(preset));
    return variants;
}

class Reviewer {
public:
    Reviewer(const Node& revision, std::span<const std::string> paths, const Looks& looks)
        : name_(revision.text()), paths_(paths), looks_(looks), revision_(name_, revision.place()) {
    }

    Review run() {
        std::vector<ChangedFile> files = revision_.changed_files(paths_);
        for (const std::string& preset :
             presets_that_read(paths_.empty() ? files : revision_.changed_files({})))
            files.push_back({preset, preset});
        std::ranges::sort(files, {}, &ChangedFile::name);
        for (const ChangedFile& file : files)
            if (has_picture_extension(file.name()) || is_named_like_preset(to_path(file.name())))
                add(file);
        return std::move(review_);
    }

private:
    /// The unchanged presets that refer to one of `files`, such as their model.
    [[nodiscard]] std::vector<std::string>
    presets_that_read(const std::vector<ChangedFile>& files) const {
        std::set<fs::path> changed;
        for (const ChangedFile& file : files)
            for (const std::string& name : {file.before, file.after})
                changed.insert(relative_path(revision_.checked_out(name), {}));
        std::vector<std::string> presets = revision_.kept_files(paths_);
        std::erase_if(presets, [&](const std::string& name) {
            const fs::path preset = revision_.checked_out(name);
            if (!is_named_like_preset(preset) || changed.contains(relative_path(preset, {})))
                return true;
            bool is_affected = false;
            visit_with_references(preset, [&](const fs::path& file) {
                is_affected = is_affected || changed.contains(relative_path(file, {}));
            });
            return !is_affected;
        });
        return presets;
    }

    Variants load_before(const std::string& path) {
        const fs::path copy = revision_.extract(path);
        if (is_yaml_file(copy))
            return preset_variants(copy);
        Picture picture = read_picture(copy);
        if (picture.mark)
            revision_.extract_beside(path, picture.mark->model);
        return picture_variants(std::move(picture), copy);
    }

    [[nodiscard]] Variants load_after(const std::string& path) const {
        const fs::path file = revision_.checked_out(path);
        return is_yaml_file(file) ? preset_variants(file)
                                  : picture_variants(read_picture(revision_.current(path)), file);
    }

    /// None for a preview or a sheet.
    static Variants picture_variants(Picture picture, const fs::path& file) {
        if (picture.mark && picture.texture_mark() == nullptr)
            return {};
        return {{"", picture_asset(std::move(picture), file)}};
    }

    [[nodiscard]] bool is_named(const fs::path& file) const {
        return std::ranges::any_of(paths_, [&](const std::string& path) {
            return relative_path(to_path(path), {}) == relative_path(file, {});
        });
    }

    /// A wrong guess costs only a panel, so a 1D ramp or an atlas may have any name.
    static bool holds_ramp(const Variants& variants, const fs::path& path) {
        return std::ranges::any_of(variants, [&](const auto& entry) {
            const Texture& texture = *entry.second.texture;
            const TextureKind kind = find_layout(texture).kind;
            const bool is_plain = kind == TextureKind::surface || kind == TextureKind::flat;
            return entry.second.mark ||
                   ((!is_plain || is_named_like_ramp(path)) && looks_like_ramp(texture, path));
        });
    }

    void add(const ChangedFile& file) {
        const fs::path path = revision_.checked_out(file.name());
        std::vector<Error> problems;
        const auto load = [&](const std::string& name, const std::string& shown,
                              const auto& loader) {
            Variants variants;
            if (const auto error = name.empty() ? std::nullopt : attempt([&] {
                    variants = loader(name);
                    for (auto& entry : variants)
                        looks_.configure(entry.second, path);
                }))
                problems.emplace_back(Place{shown, error->place.line, error->place.column},
                                      error->problem, error->advice);
            return variants;
        };
        const Variants before = load(file.before, name_ + ":" + file.before,
                                     [&](const std::string& name) { return load_before(name); });
        const Variants after = load(file.after, path_text(path),
                                    [&](const std::string& name) { return load_after(name); });
        const bool is_wanted = is_yaml_file(path) || is_named(path) || looks_.lists(path) ||
                               holds_ramp(before, path) || holds_ramp(after, path) ||
                               (!problems.empty() && is_named_like_ramp(path));
        if (!is_wanted) {
            ++review_.other_pictures;
            return;
        }
        if (problems.empty())
            if (const auto error = attempt([&] { compare(file, before, after, looks_.of(path)); }))
                problems.push_back(*error);
        std::ranges::move(problems, std::back_inserter(review_.problems));
    }

    void compare(const ChangedFile& file, const Variants& before, const Variants& after,
                 const Look& look) {
        Variants all = after;
        all.insert(before.begin(), before.end());
        for (const auto& [variant, asset] : all) {
            Comparison comparison;
            if (before.contains(variant) && after.contains(variant)) {
                const Asset& old = before.at(variant);
                comparison = compare_shading(old, asset, look);
                if (comparison.difference.is_nothing() && same_pixels(*old.texture, *asset.texture))
                    continue;
            } else {
                (after.contains(variant) ? comparison.after : comparison.before) =
                    lone_version(asset, look);
            }
            comparison.title = file.name() + (variant.empty() ? "" : " (" + variant + ")");
            if (comparison.before)
                comparison.before->label = "before";
            if (comparison.after)
                comparison.after->label = "after";
            review_.comparisons.push_back(std::move(comparison));
        }
    }

    std::string name_;
    std::span<const std::string> paths_;
    const Looks& looks_;
    GitRevision revision_;
    Review review_;
};

} // namespace

Review review_changes(const Node& revision, std::span<const std::string> paths,
                      const Looks& looks) {
    return Reviewer(revision, paths, looks).run();
}

} // namespace rampkit
