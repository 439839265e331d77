#include "report/view/page_file.hpp"

#include "base/embedded.hpp"
#include "base/escape.hpp"
#include "base/hash.hpp"
#include "base/template.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

#include <thread>
#include <utility>

namespace rampkit {
namespace {

std::string_view view_asset(std::string_view name) {
    return embedded_file(fmt::format("src/report/view/assets/{}", name));
}

/// The modules as one, since a page opened from a file can import nothing.
std::string view_script() {
    std::string script;
    for (const std::string_view module :
         {"dom", "shapes", "material", "glsl", "renderer", "texture_panel", "params", "gallery",
          "stage", "feed", "main"})
        for (const std::string_view line : split(view_asset(fmt::format("{}.js", module)), '\n'))
            if (!line.starts_with("import "))
                script.append(line).append("\n");
    return script;
}

std::string revision_of(std::string_view data) {
    return string_literal(hash_text(data));
}

std::string with_revision(std::string_view data, std::string_view feed = {}) {
    return fmt::format(R"({{"revision":{},"feed":{},{})", revision_of(data), string_literal(feed),
                       data.substr(1));
}

Written write_page(const fs::path& path, std::string_view data, std::string_view feed, bool force) {
    const std::string page = fill_template(view_asset("page.html.in"),
                                           {{"script_sources", feed.empty() ? "" : " 'self' file:"},
                                            {"style", std::string(view_asset("style.css"))},
                                            {"data", with_revision(data, feed)},
                                            {"script", view_script()}});
    return write_marked_text(path, {"page", page, html_comment}, force);
}

} // namespace

Written write_view_page(const fs::path& path, std::string_view data, bool force) {
    return write_page(path, data, "", force);
}

fs::path LivePage::script(std::string_view suffix) const {
    return path_.parent_path() / to_path(fmt::format(".{}{}", path_text(path_.filename()), suffix));
}

Written LivePage::publish(std::string data) {
    data_ = std::move(data);
    // The scripts come first, since an open page waits for them.
    write_file(script(".data.js"), "rampkitFeed(" + with_revision(data_) + ");\n");
    write_file(script(".revision.js"), "rampkitFeed(" + revision_of(data_) + ");\n");
    // --force was given for the file that was there at the start, and not for later edits.
    return write_page(path_, data_, percent_encoded(path_text(script("").filename())),
                      std::exchange(force_, false));
}

LivePage::~LivePage() {
    if (data_.empty())
        return;
    attempt([&] {
        write_file(script(".revision.js"), "rampkitFeed(null);\n");
        write_view_page(path_, data_, false);
    });
    // Long enough for an open page to read that the watch has ended.
    std::this_thread::sleep_for(std::chrono::milliseconds(300));
    std::error_code ignored;
    fs::remove(script(".revision.js"), ignored);
    fs::remove(script(".data.js"), ignored);
}

} // namespace rampkit
