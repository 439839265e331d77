#include "check/import_faults.hpp"

namespace rampkit {
namespace {

void check_resize(const Subject& subject, Faults& faults) {
    faults = import_faults(subject, Aspect::resize,
                           fmt::format("keep its size of {}x{}", subject.texture().width(),
                                       subject.texture().height()));
    // Only what changes the size is mended: the rounding, the limit or both.
    for (Fault& fault : faults)
        for (ImportChange& mend : fault.mends) {
            const Resize rounding{subject.import->cases[0].settings.resize->power_of_two};
            if (rounding.applied_to(subject.texture().size()) == subject.texture().size())
                mend.wanted.resize = rounding;
        }
}

} // namespace

const Rule resize_rule{"resize", "Scaling to a power of two, or to a size limit.", check_resize};

} // namespace rampkit
