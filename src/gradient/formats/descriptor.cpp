#include "gradient/formats/descriptor.hpp"

namespace rampkit {
namespace {

std::string_view descriptor_id(ByteReader& reader) {
    const uint32_t length = reader.u32();
    return reader.bytes(length == 0 ? 4 : length);
}

std::string_view descriptor_text(ByteReader& reader) {
    return reader.bytes(size_t{2} * reader.u32());
}

/// Lists grow as they are read, so a false count takes no memory.
Descriptor descriptor_value(ByteReader& reader, std::string_view type, int depth) {
    constexpr int deepest = 32;
    if (depth > deepest)
        reader.fail("it nests too deeply");
    Descriptor value;
    if (type == "Objc" || type == "VlLs") {
        const bool is_object = type == "Objc";
        if (is_object) {
            descriptor_text(reader);
            value.word = descriptor_id(reader);
        }
        for (uint32_t left = reader.u32(); left > 0; --left) {
            const std::string_view key = is_object ? descriptor_id(reader) : "";
            value.items.emplace_back(descriptor_value(reader, reader.bytes(4), depth + 1)).key =
                key;
        }
    } else if (type == "TEXT") {
        value.word = descriptor_text(reader);
    } else if (type == "enum") {
        descriptor_id(reader);
        value.word = descriptor_id(reader);
    } else if (type == "doub" || type == "UntF") {
        reader.bytes(type == "UntF" ? 4 : 0);
        value.number = reader.f64();
    } else if (type == "long") {
        value.number = reader.i32();
    } else if (type == "bool") {
        value.number = reader.u8();
    } else if (type == "tdta") {
        reader.bytes(reader.u32());
    } else {
        reader.fail("it has a value of the unknown type " + in_quotes(printable(type)));
    }
    return value;
}

} // namespace

const Descriptor* Descriptor::find(std::string_view item) const {
    const auto found = std::ranges::find(items, item, &Descriptor::key);
    return found == items.end() ? nullptr : &*found;
}

Descriptor read_descriptor(ByteReader& reader) {
    return descriptor_value(reader, "Objc", 0);
}

} // namespace rampkit
