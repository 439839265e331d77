#include "preset/gradient_file.hpp"

#include "base/limits.hpp"
#include "texture/picture.hpp"

namespace rampkit {

GradientFile::GradientFile(const fs::path& path)
    : file_(path_text(path)), bytes_(read_file(path, limits::gradient_file_bytes)) {
    if (is_lfs_pointer(bytes_.view()))
        throw Error({file_}, "this is a Git LFS pointer, not the gradient itself",
                    "fetch it with: git lfs pull");
    entries_ = find_gradients(bytes_.view(), file_);
}

const GradientEntry& GradientFile::entry_named(const Node& name) const {
    const std::string_view wanted = trim(name.text());
    if (const auto exact = std::ranges::find(entries_, wanted, &GradientEntry::name);
        exact != entries_.end())
        return *exact;
    // A CSS name may be copied with its punctuation.
    const std::string_view bare =
        wanted.substr(std::min(wanted.find_first_not_of("-.#"), wanted.size()));
    for (const GradientEntry& entry : entries_)
        if (equal_ignoring_case(entry.name, bare))
            return entry;
    for (size_t i = 0; i < entries_.size(); ++i)
        if (wanted == std::to_string(i + 1))
            return entries_[i];
    const auto nearest = nearest_word(wanted, names());
    name.fail(fmt::format("{} has no gradient named {}", file_, in_quotes(wanted)),
              nearest ? fmt::format("did you mean {}?", in_quotes(*nearest))
                      : "see its names with: rampkit import --list " + file_);
}

const GradientEntry& GradientFile::first_usable() const {
    constexpr size_t most_tries = 16;
    for (size_t i = 0; entries_.size() > 1 && i < std::min(entries_.size(), most_tries); ++i)
        if (!attempt(entries_[i].read))
            return entries_[i];
    return entries_.front();
}

ForeignGradient GradientFile::pick(const Node& name) const {
    const GradientEntry& entry = name ? entry_named(name) : first_usable();
    ForeignGradient gradient = entry.read();
    gradient.name = entry.name;
    if (!name && entries_.size() > 1)
        gradient.notes.push_back(fmt::format("{} is one of {} gradients in the file",
                                             in_quotes(entry.name), entries_.size()));
    return gradient;
}

} // namespace rampkit
