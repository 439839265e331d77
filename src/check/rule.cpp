#include "check/rule.hpp"

namespace rampkit {

bool is_enabled(const Rule& rule, const TextureConfig& config) {
    const auto level = config.rules.find(rule.name);
    return level == config.rules.end() ? !rule.opt_in : level->second.has_value();
}

Finding finding_of(const Fault& fault, const Rule& rule, const fs::path& path,
                   const TextureConfig& config, std::string_view assumed) {
    Finding finding{path, rule.name, fault.severity, fault.effect,
                    fault.place.value_or(place_of(path))};
    if (fault.harm) {
        finding.harm = fault.harm->amount;
        finding.message += fmt::format(" (harm {:.3f})", fault.harm->amount);
    }
    finding.message += (fault.cause.empty() ? "" : ", because ") + fault.cause +
                       (fault.fix.empty() ? "" : "; ") + fault.fix;
    if (!assumed.empty() && (fault.depends_on_model || !fault.mends.empty()))
        finding.message += fmt::format(" (model assumed: {})", assumed);
    if (!assumed.empty() && fault.depends_on_model)
        finding.severity = std::min(finding.severity, Severity::warning);
    if (const auto level = config.rules.find(rule.name); level != config.rules.end())
        finding.severity = *level->second;
    return finding;
}

std::vector<std::string_view> rule_names() {
    std::vector<std::string_view> names(all_rules.size());
    std::ranges::transform(all_rules, names.begin(), &Rule::name);
    return names;
}

} // namespace rampkit
