#include "sampler/import_settings.hpp"

#include <bit>

namespace rampkit {
namespace {

/// Calls `use` with a pointer to the aspect's member.
template <class Use>
auto with_member(Aspect aspect, const Use& use) {
    switch (aspect) {
    case Aspect::wrap_u: return use(&ImportSettings::wrap_u);
    case Aspect::wrap_v: return use(&ImportSettings::wrap_v);
    case Aspect::filter: return use(&ImportSettings::filter);
    case Aspect::mipmaps: return use(&ImportSettings::mipmaps);
    case Aspect::compression: return use(&ImportSettings::compression);
    case Aspect::resize: return use(&ImportSettings::resize);
    case Aspect::srgb: return use(&ImportSettings::srgb);
    case Aspect::png_gamma: return use(&ImportSettings::png_gamma);
    case Aspect::channels: return use(&ImportSettings::channels);
    default: return use(&ImportSettings::alpha);
    }
}

int rounded_side(int side, PowerOfTwo rounding) {
    const auto below = static_cast<int>(std::bit_floor(static_cast<unsigned>(side)));
    if (rounding == PowerOfTwo::keep || side == below)
        return side;
    const bool up = rounding == PowerOfTwo::larger ||
                    (rounding == PowerOfTwo::nearest && 2 * side >= 3 * below);
    return up ? 2 * below : below;
}

} // namespace

Size Resize::applied_to(Size size) const {
    size = {rounded_side(size.width, power_of_two), rounded_side(size.height, power_of_two)};
    const int longer = std::max(size.width, size.height);
    if (largest_side == 0 || longer <= largest_side)
        return size;
    const auto shrunk = [&](int side) { return std::max(1, side * largest_side / longer); };
    return {shrunk(size.width), shrunk(size.height)};
}

bool ImportSettings::knows(Aspect aspect) const {
    return with_member(aspect, [&](auto member) { return (this->*member).has_value(); });
}

bool ImportSettings::differs(const ImportSettings& other, Aspect aspect) const {
    return knows(aspect) && other.knows(aspect) &&
           with_member(aspect, [&](auto member) { return this->*member != other.*member; });
}

void ImportSettings::take(const ImportSettings& other, Aspect aspect) {
    with_member(aspect, [&](auto member) { this->*member = other.*member; });
    if (aspect == Aspect::mipmaps)
        trilinear = other.trilinear;
}

ImportSettings ImportSettings::only(Aspect aspect) const {
    ImportSettings part;
    part.take(*this, aspect);
    return part;
}

bool ImportSettings::is_estimate(Depth depth) const {
    return compression == Compression::coarse || compression == Compression::fine ||
           (compression == Compression::bc && is_float(depth));
}

ImportSettings faithful_import(const SamplerState& state) {
    return {state.wrap_u, state.wrap_v,      state.filter, false,         Compression::none,
            Resize{},     state.decode_srgb, false,        same_channels, AlphaImport::kept};
}

} // namespace rampkit
