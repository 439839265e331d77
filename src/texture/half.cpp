#include "texture/half.hpp"

#include <Eigen/Core>

#include <vector>

namespace rampkit {

void floats_to_halves(std::span<const float> floats, uint16_t* halves) {
    for (const float value : floats)
        *halves++ = Eigen::numext::bit_cast<uint16_t>(Eigen::half(value));
}

std::span<const float> half_values() {
    static const std::vector<float> values = [] {
        std::vector<float> table(size_t{1} << 16U);
        for (size_t bits = 0; bits < table.size(); ++bits)
            table[bits] = Eigen::numext::bit_cast<Eigen::half>(static_cast<uint16_t>(bits));
        return table;
    }();
    return values;
}

} // namespace rampkit
