#include "base/scanned_text.hpp"

#include "base/files.hpp"
#include "base/limits.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace rampkit {
namespace {

constexpr size_t nowhere = std::string_view::npos;

bool is_line_break(char c) {
    return c == '\n' || c == '\r';
}

size_t end_of_line(std::string_view text, size_t from) {
    while (from < text.size() && !is_line_break(text[from]))
        ++from;
    return from;
}

class FieldScanner {
public:
    FieldScanner(std::string_view text, Dialect dialect, const std::string& file)
        : text_(text), dialect_(dialect), file_(file) {}

    std::vector<Field> scan() && {
        at_ = offset_of(utf8_text(text_, {file_}));
        if (text_.find('\0') != nowhere)
            fail("it is not UTF-8 text");
        fields_.reserve(std::min<size_t>(text_.size() / 16, 4096));
        open({.indent = -2});
        while (at_ < text_.size()) {
            const std::string_view line = text_.substr(at_, end_of_line(text_, at_) - at_);
            if (line.starts_with("<<<<<<<") || line.starts_with(">>>>>>>"))
                throw Error({file_, line_, 1}, "the file has an unresolved merge conflict",
                            "resolve it, then run this again");
            const std::string_view content = trim(line);
            if (!content.empty() && dialect_ == Dialect::unity && line[0] == '\t')
                fail("the line is indented with a tab");
            if (!content.empty() && dialect_ == Dialect::unity)
                scan_unity_line(content, static_cast<int>(content.data() - line.data()));
            else if (!content.empty())
                scan_godot_line(content);
            at_ = end_of_line(text_, at_);
            advance();
        }
        while (!open_.empty())
            close();
        return std::move(fields_);
    }

private:
    [[noreturn]] void fail(std::string_view cause) const {
        throw Error({file_, line_, 1}, fmt::format("the file is damaged: {}", cause),
                    "restore it from version control, or have the engine write it again");
    }

    [[nodiscard]] size_t offset_of(std::string_view part) const {
        return static_cast<size_t>(part.data() - text_.data());
    }

    void advance() {
        if (text_.substr(at_).starts_with("\r\n"))
            ++at_;
        if (at_ < text_.size() && is_line_break(text_[at_++]))
            ++line_;
    }

    Field& innermost() { return fields_[open_.back()]; }

    void open(const Field& field) {
        if (open_.size() > limits::yaml_depth)
            fail("it nests too deeply");
        open_.push_back(fields_.size());
        fields_.push_back(field);
    }

    void close() {
        innermost().descendants = static_cast<int>(fields_.size() - open_.back() - 1);
        open_.pop_back();
    }

    /// A value in quotes or brackets runs to where they close, over any number of lines. In Godot,
    /// a semicolon starts a comment.
    std::string_view take_value(std::string_view start) {
        const bool unity = dialect_ == Dialect::unity;
        if (start.empty() || (unity && std::string_view("\"'[{").find(start[0]) == nowhere))
            return start;
        const int first_line = line_;
        int depth = 0;
        char quote = 0;
        char last = ' '; // In YAML, a quote within a word opens nothing.
        for (at_ = offset_of(start); at_ < text_.size(); advance()) {
            const char c = text_[at_];
            if (quote == 0 && depth <= 0 && (is_line_break(c) || (!unity && c == ';')))
                break;
            if (quote == '"' && c == '\\')
                advance();
            else if (quote != 0)
                quote = c == quote ? '\0' : quote;
            else if ((c == '"' || (unity && c == '\'')) && !(unity && is_name_character(last)))
                quote = c;
            else if (c == '[' || c == '{' || (!unity && c == '('))
                ++depth;
            else if (c == ']' || c == '}' || (!unity && c == ')'))
                --depth;
            last = c;
        }
        if (quote != 0 || depth > 0) {
            line_ = first_line;
            fail("a quote or bracket never closes");
        }
        return trim(text_.substr(offset_of(start), at_ - offset_of(start)));
    }

    static size_t unity_colon(std::string_view content) {
        if (std::string_view("\"'[{").find(content[0]) != nowhere)
            return nowhere;
        const size_t colon = content.find(": ");
        return colon == nowhere && content.ends_with(':') ? content.size() - 1 : colon;
    }

    void scan_unity_line(std::string_view content, int indent) {
        if (content[0] == '#' || (indent == 0 && (content[0] == '%' || content.starts_with("---"))))
            return;
        if (Field& last = innermost(); !last.value.empty() && indent > last.indent) {
            last.value = {last.value.data(),
                          offset_of(content) + content.size() - offset_of(last.value)};
            return; // Unity folds long text onto further lines.
        }
        while (content == "-" || content.starts_with("- ")) {
            // A list's dashes stand at the indent of its key.
            while (innermost().indent > indent ||
                   (innermost().indent == indent && innermost().key == "-"))
                close();
            const std::string_view rest = trim(content.substr(1));
            const bool is_scalar = rest.empty() || (unity_colon(rest) == nowhere && rest != "-" &&
                                                    !rest.starts_with("- "));
            open({content.substr(0, 1), content.substr(1, 0), line_, indent});
            if (is_scalar) {
                innermost().value = rest.empty() ? innermost().value : take_value(rest);
                return;
            }
            indent += static_cast<int>(rest.data() - content.data());
            content = rest;
        }
        const size_t colon = unity_colon(content);
        if (colon == nowhere)
            fail(in_quotes(content) + " is not 'key: value'");
        while (innermost().indent >= indent)
            close();
        open_pair(content, colon, indent);
    }

    void scan_godot_line(std::string_view content) {
        if (content[0] == ';' || content[0] == '#')
            return;
        if (content[0] == '[') {
            while (open_.size() > 1)
                close();
            const int line = line_;
            std::string_view inside = take_value(content).substr(1);
            inside = inside.substr(0, inside.rfind(']'));
            const std::string_view name = inside.substr(0, inside.find(' '));
            open({name, trim(inside.substr(name.size())), line});
            return;
        }
        const size_t equals = content.find('=');
        if (equals == nowhere)
            fail(in_quotes(content) + " is not 'key=value'");
        open_pair(content, equals, 0);
        close();
    }

    void open_pair(std::string_view content, size_t separator, int indent) {
        const std::string_view rest = trim(content.substr(separator + 1));
        open({trim(content.substr(0, separator)), content.substr(separator + 1, 0), line_, indent});
        if (!rest.empty())
            innermost().value = take_value(rest);
    }

    std::string_view text_;
    Dialect dialect_;
    const std::string& file_;
    size_t at_ = 0;
    int line_ = 1;
    std::vector<Field> fields_;
    std::vector<size_t> open_;
};

} // namespace

std::vector<const Field*> Field::children() const {
    std::vector<const Field*> found;
    for (const Field* child = this + 1; child <= this + descendants;
         child += child->descendants + 1)
        found.push_back(child);
    return found;
}

const Field* Field::find(std::string_view child) const {
    for (const Field* next = this + 1; next <= this + descendants; next += next->descendants + 1)
        if (next->key == child)
            return next;
    return nullptr;
}

const Field* Field::find(std::initializer_list<std::string_view> path) const {
    const Field* field = this;
    for (const std::string_view step : path)
        field = field == nullptr ? nullptr : field->find(step);
    return field;
}

std::string_view Field::unquoted() const {
    const bool quoted =
        value.size() >= 2 && (value[0] == '"' || value[0] == '\'') && value.back() == value[0];
    return quoted ? value.substr(1, value.size() - 2) : value;
}

ScannedText::ScannedText(std::string_view text, Dialect dialect, std::string file)
    : text_(text), file_(std::move(file)), fields_(FieldScanner(text, dialect, file_).scan()) {}

Place ScannedText::place(const Field& field) const {
    if (field.line == 0)
        return {file_};
    const char* start = field.value.empty() ? field.key.data() : field.value.data();
    const std::string_view before(text_.data(), static_cast<size_t>(start - text_.data()));
    return {file_, field.line, static_cast<int>(before.size() - before.find_last_of("\r\n"))};
}

double ScannedText::number(const Field& field) const {
    if (const auto value = parse_number(field.value))
        return *value;
    throw Error(place(field),
                fmt::format("{} is {}, not a number", field.key, in_quotes(field.value)),
                "correct it, or restore the file from version control");
}

void TextEdits::replace(std::string_view part, std::string with) {
    edits_.push_back(
        {static_cast<size_t>(part.data() - text_.data()), part.size(), std::move(with)});
}

void TextEdits::add_below(std::string_view part, std::string_view lines) {
    const std::string_view first_break = text_.substr(end_of_line(text_, 0), 2);
    const std::string line_end(first_break == "\r\n"           ? "\r\n"
                               : first_break.starts_with('\r') ? "\r"
                                                               : "\n");
    const size_t end = static_cast<size_t>(part.data() - text_.data()) + part.size();
    edits_.push_back({end_of_line(text_, end), 0, line_end + replace_all(lines, "\n", line_end)});
}

std::string TextEdits::result() const {
    std::vector<Edit> edits = edits_;
    std::ranges::stable_sort(edits, {}, &Edit::offset);
    std::string edited;
    size_t copied = 0;
    for (const Edit& edit : edits) {
        edited.append(text_.substr(copied, edit.offset - copied)).append(edit.with);
        copied = edit.offset + edit.length;
    }
    return edited.append(text_.substr(copied));
}

} // namespace rampkit
