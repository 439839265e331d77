#include "base/marked_text.hpp"

#include "base/hash.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <unordered_set>

namespace rampkit {
namespace {

std::string mark_opening(const MarkedText& output) {
    return fmt::format("{}rampkit {} ", output.comment.open, output.kind);
}

std::string with_mark(std::string_view text, const MarkedText& output) {
    return fmt::format("{}{}{}{}{}\n", text, text.ends_with('\n') ? "" : "\n", mark_opening(output),
                       hash_text(trim(text)), output.comment.close);
}

std::string lines_lost(std::string_view before, std::string_view after) {
    const std::vector<std::string_view> old_lines = split(trim(before), '\n');
    const std::vector<std::string_view> new_lines = split(after, '\n');
    const std::unordered_set<std::string_view> kept(new_lines.begin(), new_lines.end());
    const auto lost = std::ranges::count_if(
        old_lines, [&](std::string_view line) { return !kept.contains(line); });
    return fmt::format("{} of its {} would change", lost, counted(old_lines.size(), "line"));
}

} // namespace

Error refused_overwrite(const fs::path& path, std::string_view reason, std::string_view change) {
    return {place_of(path), fmt::format("not replaced, because {}; {}", reason, change),
            "write somewhere else, or replace it with --force"};
}

Written write_marked_text(const fs::path& path, const MarkedText& output, bool force) {
    const std::string marked = with_mark(output.text, output);
    if (!is_file(path)) {
        write_file(path, marked);
        return Written::created;
    }
    std::string earlier;
    const auto unreadable = attempt([&] { earlier = read_text(path, limits::picture_file_bytes); });
    if (trim(earlier) == trim(marked))
        return Written::up_to_date;
    if (!force) {
        if (unreadable)
            throw refused_overwrite(path, unreadable->problem, "all of it would change");
        const size_t mark = earlier.rfind(mark_opening(output));
        if (mark == std::string::npos)
            throw refused_overwrite(path, fmt::format("it is no {} from rampkit", output.kind),
                                    lines_lost(earlier, marked));
        if (trim(with_mark(earlier.substr(0, mark), output)) != trim(earlier))
            throw refused_overwrite(path, "it was edited after rampkit wrote it",
                                    lines_lost(earlier, marked));
    }
    write_file(path, marked);
    return Written::replaced;
}

} // namespace rampkit
