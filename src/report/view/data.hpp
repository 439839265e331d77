#pragma once

// Turns assets into the page's data. types.d.ts describes it.

#include "report/view/inputs.hpp"

#include <functional>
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

/// Remembers what is costly and depends on no pixels. Safe to share between threads.
class ViewDescriber {
public:
    void add(const ViewedAsset& viewed, const Look& look, ViewEntry& entry);

private:
    struct Reading {
        std::string key;
        ViewEntry parts;
    };

    /// `model_key` tells models apart.
    const Reading& reading(const std::string& model_key, Size size, int rows,
                           const SamplerState& state, const std::function<Model()>& model);

    std::mutex mutex_;
    std::map<std::string, Reading> readings_;
};

} // namespace rampkit
