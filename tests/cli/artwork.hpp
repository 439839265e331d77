#pragma once

#include "check/check.hpp"
#include "support/ramps.hpp"

namespace rampkit::test {

using CheckLines = std::vector<std::string>;

/// A folder of textures, checked in this process.
class Artwork : public Scratch {
public:
    void add(const std::string& name, const Texture& texture, const Values& meta = {}) const {
        write(name, unmarked_png(texture));
        write(name + ".meta", unity_meta(meta));
    }
    void use_model(std::string_view model, std::string_view more = {}) const {
        write("rampkit.yaml",
              fmt::format("textures:\n- files: '*.png'\n  model: {}\n{}", model, more));
    }
    [[nodiscard]] std::vector<Finding> findings(const std::string& name = "a.png") const {
        const CheckResult result = check_paths({path_text(*this / name)}, {});
        REQUIRE(result.errors.empty());
        return result.findings;
    }
    /// Such as "error wrap, warning alpha". Notes are left out.
    [[nodiscard]] std::string verdict(const std::string& name = "a.png") const {
        std::string text;
        for (const Finding& finding : findings(name))
            if (finding.severity != Severity::note)
                text += fmt::format("{}{} {}", text.empty() ? "" : ", ",
                                    name_of(severity_names, finding.severity), finding.rule);
        return text;
    }
    [[nodiscard]] std::string verdict_on(const Texture& texture, const Values& meta = {}) const {
        add("a.png", texture, meta);
        return verdict();
    }
    [[nodiscard]] std::string message() const { return findings().at(0).message; }
};

inline Texture greys_of(Size size, const std::function<int(int, int)>& code) {
    return painted(size, [&](int x, int y) {
        return Codes{code(x, y), code(x, y), code(x, y), 255};
    });
}

inline Texture flat_grey() {
    return greys_of({256, 4}, [](int, int) { return 128; });
}

inline const Values repeating{{"wrapU", "0"}, {"wrapV", "0"}};

} // namespace rampkit::test
