#include "texture/texture.hpp"

#include "base/limits.hpp"
#include "base/parallel.hpp"
#include "texture/half.hpp"

#include <fmt/core.h>

#include <bit>
#include <cstring>

namespace rampkit {
namespace {

static_assert(std::endian::native == std::endian::little, "texels and headers are little-endian");

const Lanes& byte_values(bool decode_srgb) {
    static_assert(lane_count == 256);
    static const std::array<Lanes, 2> tables = [] {
        std::array<Lanes, 2> result{lane_indices() / 255};
        for (size_t code = 0; code < lane_count; ++code)
            result[1][code] = static_cast<float>(srgb_to_linear(static_cast<double>(code) / 255));
        return result;
    }();
    return tables[decode_srgb ? 1 : 0];
}

/// Calls `use` with a function from a value's index to its number.
template <class Use>
void with_reader(Depth depth, const uint8_t* bytes, const Use& use) {
    switch (depth) {
    case Depth::u8:
        return use([bytes, &table = byte_values(false)](size_t i) { return table[bytes[i]]; });
    case Depth::u16:
        return use(
            [bytes](size_t i) { return static_cast<float>(value_at<uint16_t>(bytes, i)) / 65535; });
    case Depth::f16:
        return use([bytes, table = half_values()](size_t i) {
            return table[value_at<uint16_t>(bytes, i)];
        });
    case Depth::f32: return use([bytes](size_t i) { return value_at<float>(bytes, i); });
    }
}

/// Thresholds from Roberts's R2 sequence. They keep clear of 0 and 1, so an exact code stays put.
Lanes dither_thresholds(size_t block, int y) {
    const double start =
        std::fmod(static_cast<double>(block * lane_count) * 0.7548776662 + y * 0.5698402910, 1);
    const Lanes sequence = multiply_add(lane_indices(), 0.7548776662, start);
    return multiply_add(sequence - floor(sequence), 0.98, 0.01);
}

void store_bytes(const std::array<Lanes, 4>& codes, size_t channels, size_t count, uint8_t* out) {
    std::array<uint32_t, lane_count> packed; // NOLINT(*-member-init)
    const auto byte = [&](size_t channel, size_t lane) {
        return static_cast<uint32_t>(static_cast<int32_t>(codes[channel][lane])) << (8 * channel);
    };
    for (size_t lane = 0; lane < lane_count; ++lane)
        packed[lane] = byte(0, lane) | byte(1, lane) | byte(2, lane);
    if (channels == 4) {
        for (size_t lane = 0; lane < lane_count; ++lane)
            packed[lane] |= byte(3, lane);
        std::memcpy(out, packed.data(), count * 4);
        return;
    }
    // Each write's fourth byte is covered by the next texel.
#pragma GCC unroll 4
    for (size_t lane = 0; lane < count - 1; ++lane)
        std::memcpy(out + lane * 3, &packed[lane], 4);
    std::memcpy(out + (count - 1) * 3, &packed[count - 1], 3);
}

template <class Value>
void interleave(const std::array<Value, lane_count>& values, size_t stride, size_t count,
                uint8_t* out) {
    for (size_t lane = 0; lane < count; ++lane)
        std::memcpy(out + lane * stride, &values[lane], sizeof(Value));
}

/// Moves each texel's colour up to the one before, over the alpha between them.
template <size_t ValueBytes>
void close_up(uint8_t* texels, size_t count) {
    for (size_t i = 1; i < count; ++i) {
        std::array<uint8_t, 3 * ValueBytes> color; // NOLINT(*-member-init)
        std::memcpy(color.data(), texels + i * 4 * ValueBytes, color.size());
        std::memcpy(texels + i * color.size(), color.data(), color.size());
    }
}

} // namespace

Size checked_size(int64_t width, int64_t height, const Place& place) {
    if (width < 1 || height < 1)
        throw Error(place, fmt::format("a size of {}x{} has no texels", width, height),
                    "each side must be at least 1");
    if (width > limits::side || height > limits::side || width * height > limits::texels)
        throw Error(place, fmt::format("a size of {}x{} is past the limit", width, height),
                    "the limit is 16384 texels a side and 8192x8192 in all");
    return {static_cast<int>(width), static_cast<int>(height)};
}

Texture::Texture(Size size, Depth depth, bool has_alpha)
    : size_(size), depth_(depth), channels_(has_alpha ? 4 : 3),
      bytes_(size.texels() * texel_bytes()) {}

std::array<float, 4> Texture::texel(int x, int y) const {
    std::array<float, 4> result{0, 0, 0, 1};
    with_reader(depth_, row(y), [&](auto read) {
        for (size_t channel = 0; channel < channels_; ++channel)
            result[channel] = read(static_cast<size_t>(x) * channels_ + channel);
    });
    return result;
}

void Texture::load(size_t block, int y, ColorBlock& out, bool decode_srgb) const {
    const int first = y * width() + static_cast<int>(block * lane_count);
    const int last = (y + 1) * width() - 1;
    TexelIndices indices;
    for (int lane = 0; lane < static_cast<int>(lane_count); ++lane)
        indices[static_cast<size_t>(lane)] = std::min(first + lane, last);
    gather(indices, decode_srgb, out);
}

void Texture::gather(const TexelIndices& indices, bool decode_srgb, ColorBlock& out) const {
    const size_t stride = channels_;
    const auto gather_colors = [&](auto read) {
        for (size_t lane = 0; lane < lane_count; ++lane) {
            const size_t first = static_cast<size_t>(indices[lane]) * stride;
            const std::array rgb{read(first), read(first + 1), read(first + 2)};
            out.rgb[0][lane] = rgb[0];
            out.rgb[1][lane] = rgb[1];
            out.rgb[2][lane] = rgb[2];
        }
    };
    const uint8_t* bytes = bytes_.data();
    if (depth_ == Depth::u8) {
        gather_colors(
            [bytes, &table = byte_values(decode_srgb)](size_t i) { return table[bytes[i]]; });
    } else {
        with_reader(depth_, bytes, gather_colors);
        if (decode_srgb)
            out.rgb = each(out.rgb, srgb_to_linear<Lanes>);
    }
    out.encoding = decode_srgb ? Encoding::linear : Encoding::data;
    if (!has_alpha())
        return apply_into(out.alpha, LaneOp::copy, 1);
    with_reader(depth_, bytes, [&](auto read) {
        for (size_t lane = 0; lane < lane_count; ++lane)
            out.alpha[lane] = read(static_cast<size_t>(indices[lane]) * 4 + 3);
    });
}

void Texture::store(size_t block, int y, const ColorBlock& colors, bool dither) {
    uint8_t* out = row(y) + block * lane_count * texel_bytes();
    const size_t count = lanes_in(block);
    std::array<Lanes, 4> codes;
    if (!is_float(depth_)) {
        Lanes thresholds;
        if (dither)
            thresholds = dither_thresholds(block, y);
        const int largest = depth_ == Depth::u8 ? 255 : 65535;
        for (size_t i = 0; i < channels_; ++i) {
            apply_into(codes[i], LaneOp::multiply_add, colors.channel(i), largest,
                       dither ? Operand(thresholds) : Operand(0.5));
            apply_into(codes[i], LaneOp::clamp, codes[i], 0, largest);
        }
    }
    if (depth_ == Depth::u8)
        return store_bytes(codes, channels_, count, out);
    for (size_t i = 0; i < channels_; ++i, out += bytes_per_value(depth_)) {
        if (depth_ == Depth::f32) {
            interleave(colors.channel(i).values, texel_bytes(), count, out);
            continue;
        }
        std::array<uint16_t, lane_count> shorts; // NOLINT(*-member-init)
        if (depth_ == Depth::f16)
            floats_to_halves(colors.channel(i).values, shorts.data());
        else
            std::ranges::transform(codes[i].values, shorts.begin(),
                                   [](float code) { return static_cast<uint16_t>(code); });
        interleave(shorts, texel_bytes(), count, out);
    }
}

void Texture::drop_opaque_alpha() {
    const size_t texels = size_.texels();
    bool opaque = has_alpha();
    with_reader(depth_, bytes_.data(), [&](auto read) {
        for (size_t i = 0; i < texels && opaque; ++i)
            opaque = read(i * 4 + 3) == 1;
    });
    if (!opaque)
        return;
    channels_ = 3;
    (depth_ == Depth::u8    ? close_up<1>
     : depth_ == Depth::f32 ? close_up<4>
                            : close_up<2>)(bytes_.data(), texels);
    bytes_.shrink(texels * texel_bytes());
}

Texture Texture::converted(Depth depth, bool has_alpha) const {
    Texture result(size_, depth, has_alpha);
    parallel_rows(height(), width(), [&](int first, int end) {
        ColorBlock colors;
        for (int y = first; y < end; ++y)
            for (size_t block = 0; block < blocks_for(width()); ++block) {
                load(block, y, colors);
                result.store(block, y, colors);
            }
    });
    return result;
}

} // namespace rampkit
