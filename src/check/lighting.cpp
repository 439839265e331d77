#include "check/lighting.hpp"

namespace rampkit {

std::shared_ptr<const Reach> Lighting::reach(Size size) const {
    constexpr size_t most_sizes = 32;
    const std::pair key(size.width, size.height);
    std::unique_lock lock(mutex_);
    if (const auto known = reaches_.find(key); known != reaches_.end())
        return known->second;
    lock.unlock();
    auto reach = std::make_shared<const Reach>(model_, size,
                                               sampler_state(model_.intended(), Workflow::linear));
    lock.lock();
    if (reaches_.size() >= most_sizes)
        reaches_.clear();
    return reaches_[key] = std::move(reach);
}

const Lighting& Lightings::of(const Asset& asset, std::span<const Setting> settings,
                              Workflow workflow) {
    std::string key = fmt::format("{}\n{}\n{}\n{}", asset.model.name, path_text(asset.model.file),
                                  asset.rows, name_of(workflow_names, workflow));
    for (const Setting& setting : settings)
        key += "\n" + setting.value.place().text();
    const std::scoped_lock lock(mutex_);
    return known_.try_emplace(key, asset.model, workflow).first->second;
}

} // namespace rampkit
