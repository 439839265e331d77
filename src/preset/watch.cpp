#include "preset/watch.hpp"

#include "base/yaml.hpp"
#include "preset/inputs.hpp"

namespace rampkit {
namespace {

using namespace std::chrono_literals;

/// Every value that looks like a file's name, whether or not the file exists yet. Unlike the
/// files that a bake reports, these are known for a preset that fails to bake too.
void collect_file_names(const Node& node, std::set<std::string>& names) {
    if (node.is_list()) {
        for (const Node& item : node.items())
            collect_file_names(item, names);
    } else if (node.is_map()) {
        for (const auto& [key, value] : node.entries())
            if (!key.is_scalar() || !equal_ignoring_case(key.text(), "output"))
                collect_file_names(value, names);
    } else if (node.is_scalar()) {
        const std::string extension = extension_of(to_path(node.text()));
        if (extension.size() > 2 && is_letter(extension[1]))
            names.insert(node.text());
    }
}

} // namespace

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
    std::set<fs::path> visited;
    add_named_files(input.empty() ? common_files_ : files_[path_text(to_path(input))], file,
                    visited);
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

void InputWatch::add_file(Stamps& stamps, const fs::path& file) {
    if (const auto [entry, is_new] = stamps.try_emplace(file.native()); is_new) {
        events_.listen_to(file.parent_path());
        entry->second = file_stamp(file);
    }
}

void InputWatch::add_named_files(Stamps& stamps, const fs::path& file,
                                 std::set<fs::path>& visited) {
    if (!visited.insert(file.lexically_normal()).second)
        return;
    add_file(stamps, file);
    std::set<std::string> names;
    // The presets that a project names are inputs of their own. Faults are for the loader to
    // report.
    if (is_yaml_file(file) && file.filename() != "rampkit.yaml")
        attempt([&] { collect_file_names(load_yaml(file), names); });
    for (const std::string& name : names)
        add_named_files(stamps, path_beside(file, name), visited);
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
