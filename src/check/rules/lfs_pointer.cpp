#include "check/rule.hpp"

namespace rampkit {

Fault lfs_pointer_fault() {
    return {.severity = Severity::error,
            .effect = "this is a Git LFS pointer, not the picture",
            .cause = "its content was not downloaded",
            .fix = "run: git lfs pull",
            .depends_on_model = false};
}

const Rule lfs_pointer_rule{"lfs-pointer", "A Git LFS pointer in place of the picture."};

} // namespace rampkit
