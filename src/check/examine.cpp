#include "check/examine.hpp"

#include "base/limits.hpp"
#include "base/yaml.hpp"
#include "check/arrival.hpp"
#include "check/guess.hpp"
#include "check/illustrate.hpp"
#include "check/import_faults.hpp"
#include "engine/sidecar.hpp"
#include "model/library.hpp"

namespace rampkit {
namespace {

bool is_enabled(const Rule& rule, const TextureConfig& config) {
    const auto level = config.rules.find(rule.name);
    return level == config.rules.end() ? !rule.opt_in : level->second.has_value();
}

/// `assumed` is the name of the model, if that is a guess.
Finding finding_of(const Fault& fault, const Rule& rule, const fs::path& path,
                   const TextureConfig& config, std::string_view assumed = {}) {
    Finding finding{path, rule.name, fault.severity, fault.effect,
                    fault.place.value_or(place_of(path))};
    if (fault.harm) {
        finding.harm = fault.harm->amount;
        finding.message += fmt::format(" (harm {:.3f})", fault.harm->amount);
    }
    finding.message += (fault.cause.empty() ? "" : ", because ") + fault.cause +
                       (fault.fix.empty() ? "" : "; ") + fault.fix;
    if (!assumed.empty() && (fault.depends_on_model || !fault.mends.empty()))
        finding.message += fmt::format(" (model assumed: {})", assumed);
    if (!assumed.empty() && fault.depends_on_model)
        finding.severity = std::min(finding.severity, Severity::warning);
    if (const auto level = config.rules.find(rule.name); level != config.rules.end())
        finding.severity = *level->second;
    return finding;
}

Examination only_fault(const Fault& fault, const Rule& rule, const fs::path& path,
                       const TextureConfig& config) {
    Examination result;
    if (is_enabled(rule, config))
        result.findings.push_back(finding_of(fault, rule, path, config));
    return result;
}

/// The preset that a mark names, with the flags that it was baked with.
std::optional<Preset> marked_preset(const Mark& mark, const fs::path& texture) {
    const fs::path file = path_beside(texture, mark.preset);
    const std::string input = is_file(file) ? path_text(file.lexically_normal()) : mark.preset;
    // A texture may be copied away from its preset, and one of that name here would be another.
    if (mark.preset.empty() ||
        (!is_file(file) && (is_file(to_path(input)) || !is_preset_input(input) ||
                            (file.has_extension() && input.find('(') == std::string::npos))))
        return std::nullopt;
    PresetOptions options;
    if (!mark.variant.empty())
        options.variant = Node::scalar(mark.variant, place_of(texture));
    for (const auto& [key, value] : mark.overrides) {
        const bool is_path = key == "model" && is_yaml_file(to_path(value));
        options.overrides[key] = Node::scalar(
            is_path ? path_text(path_beside(texture, value)) : value, place_of(texture));
    }
    return load_presets(input, options).front();
}

bool stands_in_shader(const Import& import, const TextureConfig& config, Aspect aspect) {
    return !config.shader.empty() &&
           import.cases[0].origin(aspect).place.file == path_text(config.shader);
}

} // namespace

void Repair::apply() const {
    std::vector<ImportChange> in_sidecar;
    ImportSettings in_shader;
    bool edits_shader = false;
    for (const auto& [rule, change] : changes) {
        bool is_hint = false;
        for (const Aspect aspect : {Aspect::wrap_u, Aspect::wrap_v, Aspect::filter, Aspect::srgb})
            if (change.wanted.knows(aspect) && stands_in_shader(import, config, aspect)) {
                in_shader.take(change.wanted, aspect);
                is_hint = edits_shader = true;
            }
        if (!is_hint)
            in_sidecar.push_back(change);
    }
    if (!in_sidecar.empty())
        edit_import(import, size, in_sidecar);
    if (edits_shader) {
        static std::mutex shared_shaders;
        const std::scoped_lock lock(shared_shaders);
        edit_project_shader(config, import, in_shader);
    }
}

TextureConfig Examiner::config_of(const Candidate& candidate) const {
    const Project* project = candidate.surroundings.project;
    TextureConfig config =
        project == nullptr ? TextureConfig{} : project->config_for(candidate.path);
    if (options_.model)
        config.model = options_.model;
    return config;
}

Examination Examiner::examine(const Candidate& candidate) {
    using enum Examination::Outcome;
    const fs::path& path = candidate.path;
    const auto broken = [&](const Fault& fault, const Rule& rule) {
        return only_fault(fault, rule, path, config_of(candidate));
    };
    if (candidate.planned != nullptr && candidate.planned->error)
        return broken(unreadable_fault(*candidate.planned->error), unreadable_rule);
    if (candidate.planned != nullptr && !is_file(path))
        return broken(missing_output_fault(candidate.planned->preset), stale_rule);
    if (candidate.pick == Pick::if_likely)
        if (const Glance glance = glance_at(path); glance != Glance::worth_reading)
            return {glance == Glance::lfs_pointer ? skipped_lfs_pointer : skipped};

    Picture picture;
    bool is_pointer = false;
    if (const auto error = attempt([&] {
            const Buffer bytes = read_file(path, limits::picture_file_bytes);
            is_pointer = is_lfs_pointer(bytes.view());
            picture = parse_picture(bytes.view(), path);
        }))
        return is_pointer ? broken(lfs_pointer_fault(), lfs_pointer_rule)
                          : broken(unreadable_fault(*error), unreadable_rule);
    if (candidate.pick == Pick::if_likely && picture.texture_mark() == nullptr &&
        (picture.mark || !is_named_like_ramp(path) || !looks_like_ramp(picture.texture, path)))
        return {skipped};
    return examine(picture_asset(std::move(picture), path), candidate);
}

Examination Examiner::examine(Asset asset, const Candidate& candidate) {
    const fs::path& path = candidate.path;
    TextureConfig config = config_of(candidate);
    std::optional<TableIdentity> table = identify_table(*asset.texture);
    if (table && asset.model_assumed) {
        asset.model = builtin_model(table->table.model());
        asset.encoding = table->srgb_encoded ? Encoding::srgb : Encoding::data;
    }
    apply_config(config, asset);
    if (!asset.model.reads_texture()) {
        asset.model = assumed_model(find_layout(*asset.texture).kind);
        asset.model.set_rows(asset.rows);
        asset.model_assumed = true;
    }
    Subject subject(std::move(asset), std::move(config), candidate.surroundings.workflow,
                    lightings_);
    subject.table = std::move(table);
    const Asset& own = subject.asset;

    Examination result;
    const auto or_unreadable = [&](const auto& work) {
        const auto error = attempt(work);
        if (error && is_enabled(unreadable_rule, subject.config))
            result.findings.push_back(
                finding_of(unreadable_fault(*error), unreadable_rule, path, subject.config));
    };
    or_unreadable([&] {
        subject.import = read_project_import(own, subject.config, candidate.surroundings.project);
    });
    or_unreadable([&] {
        subject.preset = candidate.planned != nullptr ? candidate.planned->preset
                         : own.mark                   ? marked_preset(*own.mark, path)
                                                      : std::nullopt;
    });
    result.unknown = unknown_settings(subject);

    // `--all` vouches for a plain ramp, but not for every tiling texture in the folder.
    const bool is_guess =
        !own.mark && candidate.pick != Pick::named &&
        (candidate.pick == Pick::if_likely || subject.kind == TextureKind::surface ||
         !looks_like_ramp(subject.texture(), path));
    for (const Rule* rule : all_rules) {
        if (rule->check == nullptr || !is_enabled(*rule, subject.config))
            continue;
        Faults faults;
        if (rule == &stale_rule || rule == &clipping_rule) // These bake the preset.
            or_unreadable([&] { rule->check(subject, faults); });
        else
            rule->check(subject, faults);
        for (const Fault& fault : faults) {
            Finding& finding = result.findings.emplace_back(finding_of(
                fault, *rule, path, subject.config, own.model_assumed ? own.model.name : ""));
            if (options_.illustrate)
                finding.illustration =
                    std::make_shared<const Illustration>(illustrate(subject, fault));
            finding.fixable = !fault.mends.empty() && !is_guess;
            finding.fix_withheld = !fault.mends.empty() && is_guess;
            if (finding.fixable && !result.repair)
                result.repair = std::make_unique<Repair>(
                    Repair{*subject.import, subject.config, subject.texture().size()});
            for (size_t i = 0; finding.fixable && i < fault.mends.size(); ++i)
                result.repair->changes.emplace_back(rule->name, fault.mends[i]);
        }
    }
    return result;
}

std::vector<Finding> findings_for(Asset asset, const fs::path& file,
                                  const std::optional<Model>& model) {
    if (asset.file.empty())
        asset.mark = Mark{std::string(texture_kind)};
    asset.file = file;
    Projects projects;
    const Candidate candidate{file, Pick::named, projects.around(file.parent_path())};
    return Examiner({model}).examine(std::move(asset), candidate).findings;
}

} // namespace rampkit
