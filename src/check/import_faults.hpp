#pragma once

// What the rules about import settings share: each setting is simulated by itself, in each way
// that the engine imports the texture, and graded by its harm.

#include "check/rule.hpp"

namespace rampkit {

/// A fault for each value of the setting that does visible harm, worded in general terms.
Faults import_faults(const Subject& subject, Aspect aspect, std::string_view fix);

/// Such as "#ffffff shows as #bcbcbc where the light hits".
std::string describe_harm(const Harm& harm);

/// The rules whose setting matters to the subject but cannot be seen.
std::vector<std::string_view> unknown_settings(const Subject& subject);

inline void add_faults(Faults& faults, Faults more) {
    std::ranges::move(more, std::back_inserter(faults));
}

} // namespace rampkit
