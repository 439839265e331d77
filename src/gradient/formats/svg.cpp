// SVG 2's linear and radial gradients. Their geometry only places the ramp, and is left out.

#include "color/css_color.hpp"
#include "gradient/formats/reading.hpp"
#include "gradient/formats/style_sheet.hpp"

#include <pugixml.hpp>

#include <map>

namespace rampkit {
namespace {

std::string_view local_name(const char* qualified) {
    const std::string_view name = qualified;
    return name.substr(name.find(':') + 1);
}

/// Whether a selector such as `stop`, `#id`, `.class` or `stop.class` picks the element, and then
/// how specific it is.
std::optional<int> simple_specificity(std::string_view selector, pugi::xml_node element) {
    int specificity = 0;
    while (!selector.empty()) {
        const std::string_view part = selector.substr(0, selector.find_first_of(".#", 1));
        selector.remove_prefix(part.size());
        const std::vector<std::string_view> classes =
            split(element.attribute("class").value(), ' ');
        if (part[0] == '#' && part.substr(1) == element.attribute("id").value())
            specificity += 10000;
        else if (part[0] == '.' && std::ranges::find(classes, part.substr(1)) != classes.end())
            specificity += 100;
        else if (part == local_name(element.name()))
            specificity += 1;
        else if (part != "*")
            return std::nullopt;
    }
    return specificity;
}

/// The last `name`, `.class`, `#id` or `*` of a selector.
std::string_view last_part(std::string_view selector) {
    selector = trim(selector);
    selector.remove_prefix(selector.find_last_of(" >\t\r\n") + 1);
    const size_t mark = selector.find_last_of(".#");
    return mark == std::string_view::npos ? selector : selector.substr(mark);
}

/// As `simple_specificity`, with ancestors in front, as in `#sky stop`.
std::optional<int> selector_specificity(std::string_view selector, pugi::xml_node element) {
    std::vector<std::string_view> steps = split_outside_parentheses(selector, " >\t\r\n");
    std::erase(steps, "");
    std::optional<int> total =
        steps.empty() ? std::nullopt : simple_specificity(steps.back(), element);
    while (total && steps.size() > 1) {
        element = element.parent();
        if (element.empty())
            return std::nullopt;
        if (const auto more = simple_specificity(steps[steps.size() - 2], element)) {
            total = std::min(*total + *more, 1000000);
            steps.pop_back();
        }
    }
    return total;
}

class SvgDocument : private pugi::xml_tree_walker {
public:
    SvgDocument(std::string_view text, std::string file) : text_(text), file_(std::move(file)) {
        const pugi::xml_parse_result parsed = document_.load_buffer(text.data(), text.size());
        if (!parsed)
            throw Error(place_at(parsed.offset),
                        "the file is not whole XML: " + lowercase(parsed.description()),
                        "copy or export it again");
        document_.traverse(*this);
        rules_ = css_declarations(styles_);
        for (const Declaration& rule : rules_)
            if (!rule.in_media_query &&
                (rule.property.starts_with("stop-") || rule.property.starts_with("color")))
                for (const std::string_view selector : split(rule.selector, ','))
                    rules_by_last_part_[{rule.property, last_part(selector)}][selector] = &rule;
    }

    [[nodiscard]] const std::vector<pugi::xml_node>& gradients() const { return gradients_; }

    [[nodiscard]] ForeignGradient read(pugi::xml_node element) const {
        const bool linear =
            equal_ignoring_case(property(element, "color-interpolation", true), "linearRGB");
        ForeignGradient gradient;
        std::vector<Stop>& stops = gradient.spec.stops;
        for (const pugi::xml_node stop : holder_of_stops(element).children()) {
            if (!is_stop(stop))
                continue;
            check_stop_count(stops.size() + 1, {file_});
            const double offset = share(stop, stop.attribute("offset").value(), 0);
            stops.push_back({stops.empty() ? offset : max(offset, stops.back().at),
                             stop_color(stop),
                             {linear ? Space::linear : Space::srgb}});
            if (std::string_view(stop.attribute("krita:stop-type").as_string("color-stop")) !=
                "color-stop")
                gradient.note_once(
                    "foreground and background stops have the colours they were saved with");
        }
        return gradient;
    }

private:
    static bool is_stop(pugi::xml_node node) { return local_name(node.name()) == "stop"; }

    bool for_each(pugi::xml_node& node) override {
        const std::string_view name = local_name(node.name());
        if (name == "linearGradient" || name == "radialGradient") {
            gradients_.push_back(node);
            by_id_.emplace(node.attribute("id").value(), node);
        } else if (local_name(node.parent().name()) == "style") {
            styles_ += without_css_comments(node.value());
        }
        return true;
    }

    [[nodiscard]] Place place_at(ptrdiff_t offset) const {
        return place_at_offset(text_, static_cast<size_t>(std::max<ptrdiff_t>(offset, 0)), file_);
    }

    [[noreturn]] void fail(pugi::xml_node at, std::string problem, std::string advice) const {
        throw Error(place_at(at.offset_debug()), std::move(problem), std::move(advice));
    }

    /// A gradient without stops has those of the one that it links to.
    [[nodiscard]] pugi::xml_node holder_of_stops(pugi::xml_node first) const {
        constexpr int longest_chain = 256;
        pugi::xml_node element = first;
        for (int links = 0; element.find_child(is_stop).empty(); ++links) {
            const std::string_view link =
                element.attribute("href").as_string(element.attribute("xlink:href").value());
            const auto target = link.starts_with('#') ? by_id_.find(link.substr(1)) : by_id_.end();
            if (target == by_id_.end() || links == longest_chain)
                fail(first,
                     link.empty() ? "the gradient has no stops"
                                  : fmt::format("the gradient has no stops, and its link to {} {}",
                                                in_quotes(link),
                                                links == longest_chain
                                                    ? "runs in a circle"
                                                    : "leads to no gradient in this file"),
                     "give it stops of its own");
            element = target->second;
        }
        return element;
    }

    /// Of those that pick the element, the most specific and then the last. Null if none does.
    [[nodiscard]] const Declaration* winning_rule(pugi::xml_node element,
                                                  std::string_view name) const {
        std::vector<std::string> parts{"*", std::string(local_name(element.name())),
                                       std::string("#") + element.attribute("id").value()};
        for (const std::string_view word : split(element.attribute("class").value(), ' '))
            parts.push_back("." + std::string(word));
        std::pair<int, const Declaration*> best{};
        for (const std::string& part : parts)
            if (const auto found = rules_by_last_part_.find({name, part});
                found != rules_by_last_part_.end())
                for (const auto& [selector, rule] : found->second)
                    best = std::max(best,
                                    {selector_specificity(selector, element).value_or(-1), rule});
        return best.second;
    }

    /// The `style` attribute beats the style sheet, which beats the property's own attribute.
    [[nodiscard]] std::string own_property(pugi::xml_node element, const char* name) const {
        const Declaration* rule = winning_rule(element, name);
        std::string_view value = rule != nullptr ? rule->value : element.attribute(name).value();
        const std::string style = without_css_comments(element.attribute("style").value());
        for (const Declaration& declaration : css_declarations(style))
            if (declaration.property == name)
                value = declaration.value;
        return std::string(trim(value.substr(0, value.find('!'))));
    }

    [[nodiscard]] std::string property(pugi::xml_node element, const char* name,
                                       bool inherited) const {
        for (; !element.empty(); element = element.parent())
            if (std::string value = own_property(element, name);
                value != "inherit" && !(inherited && value.empty()))
                return value;
        return {};
    }

    [[nodiscard]] double share(pugi::xml_node stop, std::string_view written, double usual) const {
        written = trim(written);
        const bool percent = written.ends_with('%');
        if (const auto number = parse_number(written.substr(0, written.size() - (percent ? 1 : 0))))
            return saturate(percent ? *number / 100 : *number);
        if (!written.empty())
            fail(stop, in_quotes(written) + " is not a number or a percentage",
                 "write it like 0.4 or 40%");
        return usual;
    }

    [[nodiscard]] Color stop_color(pugi::xml_node stop) const {
        std::string written = property(stop, "stop-color", false);
        if (equal_ignoring_case(written, "currentColor"))
            written = property(stop, "color", true);
        const std::string_view srgb_part =
            trim(std::string_view(written).substr(0, written.find("icc-color")));
        const std::optional<CssColor> parsed =
            try_parse_color(srgb_part.empty() ? "black" : srgb_part);
        if (!parsed)
            fail(stop, in_quotes(written) + " is not a colour", "write it like #c98a4b");
        return {Space::srgb, parsed->color.srgb(),
                saturate(parsed->color.alpha) *
                    share(stop, property(stop, "stop-opacity", false), 1)};
    }

    std::string_view text_;
    std::string file_;
    pugi::xml_document document_;
    std::vector<pugi::xml_node> gradients_;
    std::map<std::string_view, pugi::xml_node> by_id_;
    std::string styles_;
    std::vector<Declaration> rules_;
    /// By property and the selector's last part, so that a stop meets only the rules that may pick
    /// it.
    std::map<std::pair<std::string_view, std::string_view>,
             std::map<std::string_view, const Declaration*>>
        rules_by_last_part_;
};

} // namespace

GradientEntries read_svg(std::string_view text, const std::string& file) {
    const auto document = std::make_shared<const SvgDocument>(text, file);
    GradientEntries entries;
    for (const pugi::xml_node element : document->gradients())
        entries.push_back({element.attribute("id").value(),
                           [document, element] { return document->read(element); }});
    return entries;
}

} // namespace rampkit
