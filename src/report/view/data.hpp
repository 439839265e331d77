#pragma once

// Turns assets into the page's data. types.d.ts describes it.

#include "report/view/inputs.hpp"

#include <mutex>

namespace rampkit {

/// What the page holds for one input, as JSON.
struct ViewEntry {
    std::vector<std::string> textures;
    /// What they refer to, by the hash of its content, so that the page holds each thing once.
    std::map<std::string, std::shared_ptr<const std::string>> shared;

    /// Returns the key.
    std::string share(std::string json);
};

/// Prints each built-in model once. Safe to share between threads.
class ViewDescriber {
public:
    void add(const ViewedAsset& viewed, const Look& look, ViewEntry& entry);

private:
    /// Adds a built-in model, as it would read the asset, to what `entry` shares. Returns its key.
    std::string share_builtin(const Model& builtin, const Asset& asset, const Look& look,
                              ViewEntry& entry);

    std::mutex mutex_;
    /// By name and count of rows. Each holds just that model.
    std::map<std::pair<std::string, int>, ViewEntry> builtins_;
};

} // namespace rampkit
