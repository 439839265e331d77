#include "report/diff/review.hpp"
#include "report/ordered_json.hpp"

namespace rampkit {
namespace {

OrderedJson figures_json(const Difference& difference) {
    return {{"visible", difference.visible},
            {"harm", rounded(difference.harm, 6)},
            {"flip_mean", rounded(difference.flip.mean, 6)},
            {"flip_max", rounded(difference.flip.max, 6)},
            {"max_code", std::lround(difference.most_codes)},
            {"summary", difference.summary}};
}

OrderedJson shading_json(const Comparison& comparison) {
    return {{"model", comparison.after->model},
            {"model_assumed", comparison.model_assumed},
            {"where", comparison.where}};
}

} // namespace

std::string figures_text(const Difference& difference) {
    return fmt::format("harm {:.3f}, FLIP mean {:.4f} and max {:.4f}, up to {}", difference.harm,
                       difference.flip.mean, difference.flip.max,
                       counted(static_cast<size_t>(std::lround(difference.most_codes)), "code"));
}

std::string verdict_text(const Difference& difference) {
    return difference.visible        ? "visibly different"
           : difference.is_nothing() ? "no difference"
                                     : "no visible difference";
}

std::string difference_text(std::string_view heading, const Difference& difference) {
    std::string text = fmt::format("{}: {}\n", printable(heading), verdict_text(difference));
    for (const std::string& sentence : difference.summary)
        text += "  " + printable(sentence) + "\n";
    if (!difference.is_nothing())
        text += "  " + figures_text(difference) + "\n";
    return text;
}

std::string comparison_text(const Comparison& comparison) {
    if (!comparison.before || !comparison.after)
        return fmt::format("{}: {}\n", printable(comparison.title), comparison.status());
    return difference_text(fmt::format("{} ({}{})", comparison.title, comparison.after->model,
                                       comparison.model_assumed ? ", assumed" : ""),
                           comparison.difference);
}

std::string review_text(const Review& review, std::string_view revision) {
    std::string text;
    for (const Comparison& comparison : review.comparisons)
        text += comparison_text(comparison);
    text += fmt::format("{} changed since {}", counted(review.comparisons.size(), "ramp"),
                        printable(revision));
    if (!review.problems.empty())
        text += fmt::format("; {} could not be read", counted(review.problems.size(), "file"));
    if (review.other_pictures > 0)
        text += fmt::format("; skipped {}", counted(review.other_pictures, "other picture"));
    return text + "\n";
}

std::string difference_json(std::string_view a, std::string_view b, const Difference& difference,
                            const Comparison* comparison) {
    OrderedJson object{{"a", a}, {"b", b}};
    object.update(figures_json(difference));
    if (comparison != nullptr)
        object.update(shading_json(*comparison));
    return pretty_json(object);
}

std::string review_json(std::span<const Comparison> comparisons) {
    OrderedJson list = OrderedJson::array();
    for (const Comparison& comparison : comparisons) {
        OrderedJson object{{"path", comparison.title}, {"status", comparison.status()}};
        if (comparison.before && comparison.after) {
            object.update(figures_json(comparison.difference));
            object.update(shading_json(comparison));
        }
        list.push_back(std::move(object));
    }
    return pretty_json(list);
}

} // namespace rampkit
