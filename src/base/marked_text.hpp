#pragma once

#include "base/files.hpp"

namespace rampkit {

/// What happened, or would have to happen, to an output.
enum class Written { created, replaced, up_to_date };

struct CommentSyntax {
    std::string_view open;
    std::string_view close;
};

inline constexpr CommentSyntax hash_comment{"# ", ""};
inline constexpr CommentSyntax slash_comment{"// ", ""};
inline constexpr CommentSyntax html_comment{"<!-- ", " -->"};

/// A generated preset, shader or page.
struct MarkedText {
    std::string_view kind;
    std::string_view text;
    CommentSyntax comment;
};

/// Writes the text with a last line that holds its kind and hash. A file without that line, of
/// another kind, or edited since, is replaced only with `force`.
Written write_marked_text(const fs::path& path, const MarkedText& output, bool force);

/// The refusal to replace a file that rampkit cannot make again.
Error refused_overwrite(const fs::path& path, std::string_view reason, std::string_view change);

} // namespace rampkit
