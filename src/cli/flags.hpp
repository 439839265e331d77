#pragma once

// Flags that several commands share.

#include "cli/command.hpp"
#include "preset/direction.hpp"
#include "report/looks.hpp"

namespace rampkit {

/// Each flag is `name=value`.
std::vector<Setting> read_settings(std::span<const Node> flags);
/// Refuses a setting that none of the models has a parameter for.
void require_params(std::span<const Setting> settings, std::span<const Model> models);

/// The flags that say how textures are shaded.
class LookFlags {
public:
    void declare(Arguments& arguments);
    /// For a command that takes several models.
    void declare_all_but_model(Arguments& arguments);
    [[nodiscard]] Looks read() const;
    /// Refuses the first that was given, since it means nothing with `flag`.
    void refuse_with(std::string_view flag) const;

private:
    Node model_, workflow_, encoding_;
    std::vector<Node> settings_;
};

/// `text`, the default, or `json`.
bool wants_json(const Node& format);

/// `-o`, or else `name`: in that folder, or in the current one.
fs::path output_file(const Node& flag, std::string_view name);
/// The same, but refuses a format that does not hold 8-bit pictures.
fs::path sheet_file(const Node& flag, std::string_view name);

} // namespace rampkit
