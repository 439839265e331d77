#pragma once

#include <nlohmann/json.hpp>

#include <cmath>

namespace rampkit {

using OrderedJson = nlohmann::ordered_json;

/// Without digits that mean nothing.
inline double rounded(double value, int places) {
    const double scale = std::pow(10, places);
    return std::round(value * scale) / scale;
}

/// Indented. A file name that is not UTF-8 gets replacement characters.
inline std::string pretty_json(const OrderedJson& value) {
    return value.dump(2, ' ', false, OrderedJson::error_handler_t::replace);
}

} // namespace rampkit
