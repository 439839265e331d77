#include "check/examine.hpp"

#include "base/limits.hpp"
#include "check/guess.hpp"
#include "check/illustrate.hpp"
#include "check/import_faults.hpp"
#include "check/marked_preset.hpp"
#include "model/library.hpp"
#include "preset/bake.hpp"

namespace rampkit {
namespace {

Examination only_fault(const Fault& fault, const Rule& rule, const fs::path& path,
                       const TextureConfig& config) {
    Examination result;
    if (is_enabled(rule, config))
        result.findings.push_back(finding_of(fault, rule, path, config));
    return result;
}

/// Decides how the texture is read, where its mark does not say. A PNG optimiser strips marks.
void settle_reading(Asset& asset, const Candidate& candidate, const TextureConfig& config,
                    const std::optional<TableIdentity>& table) {
    if (!asset.mark && candidate.planned != nullptr)
        attempt([&] { // `stale` reports a preset that does not bake.
            Baked baked = bake(candidate.planned->preset, candidate.path);
            asset.model = std::move(baked.model);
            asset.model_assumed = false;
            asset.encoding = baked.encoding;
            asset.rows = baked.rows;
        });
    if (table)
        asset.assume_table(*table);
    else if (asset.model_assumed && looks_like_matcap(*asset.texture))
        asset.model = builtin_model("matcap");
    if (!asset.model.reads_texture()) {
        asset.model = assumed_model(find_layout(*asset.texture).kind);
        asset.model_assumed = true;
    }
    config.apply_to(asset);
}

/// `--all` vouches for a plain ramp, but not for every tiling texture in the folder.
bool is_picked_by_guess(const Subject& subject, const Candidate& candidate) {
    return !subject.asset.mark && candidate.pick != Pick::named &&
           (candidate.pick == Pick::if_likely || subject.kind == TextureKind::surface ||
            !looks_like_ramp(subject.texture(), candidate.path));
}

/// Gathers one subject's findings.
struct FindingCollector {
    const Subject& subject;
    bool is_guess;
    bool illustrates;
    Examination result;

    void add(const Rule& rule, const Fault& fault) {
        const Asset& asset = subject.asset;
        Finding finding = finding_of(fault, rule, asset.file, subject.config,
                                     asset.model_assumed ? asset.model.name : "");
        if (illustrates && &rule != &unreadable_rule)
            finding.illustration = std::make_shared<const Illustration>(illustrate(subject, fault));
        finding.fixable = !fault.mends.empty() && !is_guess;
        finding.fix_withheld = !fault.mends.empty() && is_guess;
        if (finding.fixable && !result.repair)
            result.repair = std::make_unique<Repair>(Repair{*subject.import, subject.config});
        for (size_t i = 0; finding.fixable && i < fault.mends.size(); ++i)
            result.repair->changes.emplace_back(rule.name, fault.mends[i]);
        result.findings.push_back(std::move(finding));
    }

    /// For work that reads another file: a sidecar, or a preset.
    template <class Work>
    void unless_unreadable(const Work& work) {
        const std::optional<Error> error = attempt(work);
        if (error && is_enabled(unreadable_rule, subject.config))
            add(unreadable_rule, unreadable_fault(*error));
    }

    void run(const Rule& rule) {
        Faults faults;
        if (&rule == &stale_rule)
            unless_unreadable([&] { rule.check(subject, faults); });
        else
            rule.check(subject, faults);
        for (const Fault& fault : faults)
            add(rule, fault);
    }
};

} // namespace

TextureConfig Examiner::config_of(const Candidate& candidate) const {
    TextureConfig config = candidate.surroundings.config_for(candidate.path);
    if (options_.model && options_.model->reads_texture())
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
    TextureConfig config = config_of(candidate);
    const std::optional<TableIdentity> table = identify_table(*asset.texture);
    settle_reading(asset, candidate, config, table);
    Subject subject(std::move(asset), std::move(config), candidate.surroundings.workflow,
                    lightings_);
    subject.table = table;

    FindingCollector collector{subject, is_picked_by_guess(subject, candidate),
                               options_.illustrate};
    collector.unless_unreadable(
        [&] { subject.import = candidate.surroundings.import_of(subject.asset, subject.config); });
    collector.unless_unreadable([&] {
        if (candidate.planned != nullptr)
            subject.preset = candidate.planned->preset;
        else if (subject.asset.mark)
            subject.preset = marked_preset(*subject.asset.mark, candidate.path);
    });
    collector.result.unknown = unknown_settings(subject);
    for (const Rule* rule : all_rules)
        if (rule->check != nullptr && is_enabled(*rule, subject.config))
            collector.run(*rule);
    return std::move(collector.result);
}

} // namespace rampkit
