#include "preset/watch.hpp"

#include "preset/inputs.hpp"
#include "preset/references.hpp"

namespace rampkit {

InputWatch::InputWatch(std::vector<std::string> inputs) {
    catch_interrupts();
    set_inputs(std::move(inputs));
}

void InputWatch::set_inputs(std::vector<std::string> inputs) {
    if (inputs == inputs_)
        return;
    inputs_ = std::move(inputs);
    scan();
    all_changed_ = true;
}

void InputWatch::follow(const fs::path& file, const std::string& input) {
    Stamps& stamps = input.empty() ? common_files_ : files_[path_text(to_path(input))];
    visit_with_references(file, [&](const fs::path& followed) {
        if (const auto [entry, is_new] = stamps.try_emplace(followed.native()); is_new) {
            events_.listen_to(followed.parent_path());
            entry->second = file_stamp(followed);
        }
    });
}

bool InputWatch::has_changed(const std::string& input) const {
    return all_changed_ || changed_.contains(path_text(to_path(input)));
}

bool InputWatch::refresh(Stamps& stamps) {
    bool changed = false;
    for (auto& [file, stamp] : stamps) {
        const FileStamp now = file_stamp(file);
        changed = std::exchange(stamp, now) != now || changed;
    }
    return changed;
}

bool InputWatch::scan() {
    const auto start = std::chrono::steady_clock::now();
    std::vector<FoundInput> found;
    // A folder may vanish while it is listed, as when Git changes branch.
    if (attempt([&] { found = find_inputs(inputs_); }))
        return false;
    for (const std::string& input : inputs_)
        if (is_folder(to_path(input)))
            events_.listen_to(to_path(input));

    changed_.clear();
    all_changed_ = refresh(common_files_);
    std::map<std::string, Stamps> present;
    for (const FoundInput& input : found) {
        const std::string key = path_text(to_path(input.input));
        if (present.contains(key))
            continue;
        auto known = files_.extract(key);
        if (!known || refresh(known.mapped()))
            changed_.insert(key);
        present[key] = known ? std::move(known.mapped()) : Stamps{};
    }
    const bool any_gone = !files_.empty();
    files_ = std::move(present);
    scan_time_ = std::chrono::steady_clock::now() - start;

    for (const std::string& input : changed_)
        follow(to_path(input), input);
    return all_changed_ || any_gone || !changed_.empty();
}

bool InputWatch::wait() {
    using namespace std::chrono_literals;
    using Clock = std::chrono::steady_clock;
    while (!was_interrupted()) {
        // Without a hint, looking takes at most half a percent of the time.
        const auto deadline =
            Clock::now() + std::clamp<Clock::duration>(200 * scan_time_, 100ms, 5s);
        bool hinted = false;
        while (!hinted && !was_interrupted() && Clock::now() < deadline)
            hinted = events_.wait(100ms);
        // An editor saves in several steps, between which the file is missing or empty.
        for (int step = 0; hinted && step < 20; ++step)
            hinted = events_.wait(15ms);
        if (!was_interrupted() && scan())
            return true;
    }
    return false;
}

} // namespace rampkit
