#pragma once

#include "base/marked_text.hpp"

#include <mutex>

namespace rampkit {

/// Only on a terminal, and not under NO_COLOR.
bool wants_color(std::FILE* stream);

void print(std::string_view text);
/// One line, in which control characters are spelled out.
void print_line(std::string_view line);
/// "wrote PATH" or "PATH is up to date", then any `detail` in parentheses.
void print_written(const fs::path& path, Written written, std::string_view detail = {});
void print_error(const Error& error);
/// Throws if standard output could not be written.
void finish_output();

/// Drawn on standard error if that is a terminal, and erased at the end.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar() { erase(); }

    /// `share` runs from 0 to 1. Safe to call from any thread.
    void show(double share);
    /// Makes room for other output. The next `show` draws the bar again.
    void erase();

private:
    std::string label_;
    bool enabled_;
    std::mutex mutex_;
    int shown_percent_ = -1;
};

} // namespace rampkit
