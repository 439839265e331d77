#pragma once

#include "base/platform.hpp"

#include <map>
#include <set>
#include <vector>

namespace rampkit {

/// Follows inputs, the presets that come and go in those that are folders, and the files that
/// they name. It goes by path, so a file that an editor replaces is followed like any other.
/// Make it before reading the inputs, and no edit can slip between.
class InputWatch {
public:
    /// Starts to catch Ctrl-C.
    explicit InputWatch(std::vector<std::string> inputs);

    /// Takes other inputs from now on.
    void set_inputs(std::vector<std::string> inputs);
    /// Also counts a change of `file` as one of `input` or, without that, of every input.
    void follow(const fs::path& file, const std::string& input = {});

    /// Whether the last `wait` found this input changed. Before the first, every input is.
    [[nodiscard]] bool has_changed(const std::string& input) const;
    /// Returns true after a change, and false after Ctrl-C.
    bool wait();

private:
    using Stamps = std::map<fs::path::string_type, FileStamp>;

    static bool refresh(Stamps& stamps);
    /// True if anything has changed.
    bool scan();

    std::vector<std::string> inputs_;
    /// Each input's files.
    std::map<std::string, Stamps> files_;
    Stamps common_files_;
    std::set<std::string> changed_;
    bool all_changed_ = true;
    FolderEvents events_;
    std::chrono::steady_clock::duration scan_time_{};
};

} // namespace rampkit
