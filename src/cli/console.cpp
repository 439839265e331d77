#include "cli/console.hpp"

#include "base/text.hpp"

#include <fmt/core.h>

namespace rampkit {

bool wants_color(std::FILE* stream) {
    return is_terminal(stream) && !environment_variable("NO_COLOR") &&
           environment_variable("TERM") != "dumb";
}

void print(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stdout);
}

void print_line(std::string_view line) {
    print(printable(line) + "\n");
}

void print_written(const fs::path& path, Written written, std::string_view detail) {
    const std::string line = written == Written::up_to_date ? path_text(path) + " is up to date"
                                                            : "wrote " + path_text(path);
    print_line(detail.empty() ? line : fmt::format("{} ({})", line, detail));
}

void print_error(const Error& error) {
    std::string text = error.what();
    if (wants_color(stderr))
        text.insert(printable(error.place.text()).size() + 1, "\x1b[0m").insert(0, "\x1b[1;31m");
    std::fflush(stdout);
    std::fputs((text + "\n").c_str(), stderr);
}

void finish_output() {
    if (std::fflush(stdout) != 0 || std::ferror(stdout) != 0)
        throw Error({}, "cannot write to standard output", "check that the disk is not full");
}

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)),
      enabled_(is_terminal(stderr) && environment_variable("TERM") != "dumb") {}

void ProgressBar::show(double share) {
    if (!enabled_)
        return;
    constexpr size_t width = 30;
    const auto percent = static_cast<int>(share * 100);
    const std::scoped_lock lock(mutex_);
    if (percent <= shown_percent_)
        return;
    shown_percent_ = percent;
    const std::string bar(static_cast<size_t>(share * width), '#');
    std::fputs(fmt::format("\r{} [{:<{}}] {:3}%", label_, bar, width, percent).c_str(), stderr);
}

void ProgressBar::erase() {
    const std::scoped_lock lock(mutex_);
    if (std::exchange(shown_percent_, -1) >= 0)
        std::fputs("\r\x1b[K", stderr);
}

} // namespace rampkit
