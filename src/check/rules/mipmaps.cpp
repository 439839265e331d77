#include "check/import_faults.hpp"

namespace rampkit {
namespace {

void check_mipmaps(const Subject& subject, Faults& faults) {
    faults = import_faults(subject, Aspect::mipmaps, "turn mipmaps off");
}

} // namespace

const Rule mipmaps_rule{"mipmaps", "Mipmaps that mix colours, such as the rows of an atlas.",
                        check_mipmaps};

} // namespace rampkit
