#pragma once

#include "engine/engine.hpp"
#include "preset/preset.hpp"

#include <functional>

namespace rampkit {

struct BatchOptions {
    PresetOptions presets;
    /// A file or a folder, as given to `-o`. If empty, each preset's own output.
    std::string output;
    /// Whose import settings to write, whatever the presets say.
    const Engine* engine = nullptr;
    /// The same, for presets that name no engine.
    const Engine* default_engine = nullptr;
    /// If set, only the presets that it accepts are baked. The others still claim their outputs.
    std::function<bool(const Preset&)> wanted;
    bool check_only = false;
    bool force = false;
};

/// What became of one output, or of an input that gave none.
struct BakeOutcome {
    fs::path output;
    Written written = Written::up_to_date;
    /// With `check_only`: why the output is not up to date.
    std::optional<std::string> staleness;
    std::optional<Error> error;
    /// What the user should know about the texture.
    std::vector<std::string> notes;
    /// The import settings, if they are a file that had to be written.
    fs::path settings_written;
};

struct BatchListener {
    /// Called on the caller's thread, in the inputs' order.
    std::function<void(const BakeOutcome&)> outcome;
    /// Called from any thread, with the share of the work that is done.
    std::function<void(double)> progress;
};

/// A preset and where it would be baked to, or the fault that keeps it from loading.
struct PlannedOutput {
    Preset preset;
    fs::path output;
    std::optional<Error> error;
};

std::vector<PlannedOutput> plan_outputs(std::span<const std::string> inputs,
                                        const BatchOptions& options);

/// Bakes presets, and folders of them, in parallel. One failure does not stop the rest. Returns
/// how many YAML files were skipped as other programs'.
size_t bake_all(std::span<const std::string> inputs, const BatchOptions& options,
                const BatchListener& listener);

} // namespace rampkit
