#pragma once

#include "gradient/formats/reading.hpp"

namespace rampkit {

/// A value in Photoshop's tree of settings. It views the file's bytes.
struct Descriptor {
    std::string_view key;
    /// An object's class, an enumeration's value, or a text in UTF-16.
    std::string_view word;
    double number = 0;
    std::vector<Descriptor> items;

    [[nodiscard]] const Descriptor* find(std::string_view item) const;
};

Descriptor read_descriptor(ByteReader& reader);

} // namespace rampkit
