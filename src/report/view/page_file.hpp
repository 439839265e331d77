#pragma once

#include "base/marked_text.hpp"

namespace rampkit {

/// `data` comes from `ViewPage::data`.
Written write_view_page(const fs::path& path, std::string_view data, bool force);

/// Two hidden scripts beside a page, through which an open page learns of new data with no server.
class LivePage {
public:
    LivePage(fs::path path, bool force) : path_(std::move(path)), force_(force) {}
    LivePage(const LivePage&) = delete;
    LivePage& operator=(const LivePage&) = delete;
    /// Leaves a page that stands alone, and removes the scripts.
    ~LivePage();

    Written publish(std::string data);

private:
    [[nodiscard]] fs::path script(std::string_view suffix) const;

    fs::path path_;
    bool force_;
    std::string data_;
};

} // namespace rampkit
