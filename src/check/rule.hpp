#pragma once

#include "check/subject.hpp"

namespace rampkit {

/// What a rule has found. The checker makes a Finding of it.
struct Fault {
    Severity severity = Severity::warning;
    /// The message is "EFFECT, because CAUSE; FIX". The cause may be left out.
    std::string effect;
    std::string cause;
    std::string fix;
    std::optional<Harm> harm;
    /// Where the cause is written, if not in the texture.
    std::optional<Place> place;
    /// If so, and the model is only assumed, it is at most a warning.
    bool depends_on_model = true;
    /// What `--fix` does about it.
    std::vector<ImportChange> mends;

    // For the report's two balls. Without `actual`, it shows the texture as it is.
    std::optional<Sampler> intended;
    std::optional<Sampler> actual;
    std::shared_ptr<const Texture> intended_ball;
};

using Faults = std::vector<Fault>;

struct Rule {
    std::string_view name;
    std::string_view summary;
    /// Null for a rule about files that give no texture to examine.
    void (*check)(const Subject& subject, Faults& faults) = nullptr;
    /// Runs only where rampkit.yaml gives it a severity.
    bool opt_in = false;
};

// One file each, in rules/.
extern const Rule unreadable_rule;
extern const Rule lfs_pointer_rule;
extern const Rule wrap_rule;
extern const Rule filter_rule;
extern const Rule mipmaps_rule;
extern const Rule compression_rule;
extern const Rule resize_rule;
extern const Rule color_space_rule;
extern const Rule orientation_rule;
extern const Rule unreachable_rule;
extern const Rule alpha_rule;
extern const Rule banding_rule;
extern const Rule clipping_rule;
extern const Rule monotonic_rule;
extern const Rule stale_rule;
extern const Rule golden_rule;
extern const Rule table_rule;
extern const Rule unmatched_rule;

inline constexpr std::array all_rules{
    &unreadable_rule,  &lfs_pointer_rule, &wrap_rule,        &filter_rule,      &mipmaps_rule,
    &compression_rule, &resize_rule,      &color_space_rule, &orientation_rule, &unreachable_rule,
    &alpha_rule,       &banding_rule,     &clipping_rule,    &monotonic_rule,   &stale_rule,
    &golden_rule,      &table_rule,       &unmatched_rule,
};

std::vector<std::string_view> rule_names();
bool is_enabled(const Rule& rule, const TextureConfig& config);
/// Words the fault and settles its severity. `assumed` is the model's name, if that is a guess.
Finding finding_of(const Fault& fault, const Rule& rule, const fs::path& path,
                   const TextureConfig& config, std::string_view assumed = {});

/// A file that could not be read, or the texture's sidecar.
Fault unreadable_fault(const Error& error);
Fault lfs_pointer_fault();
/// The output of a preset that was never baked.
Fault missing_output_fault(const Preset& preset);
/// A pattern that names no picture. `entry_is_idle` if no other of its entry does either.
Fault unmatched_fault(const Node& pattern, bool entry_is_idle);

} // namespace rampkit
