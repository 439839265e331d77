#include "check/import_faults.hpp"

namespace rampkit {
namespace {

void check_compression(const Subject& subject, Faults& faults) {
    faults = import_faults(subject, Aspect::compression, "turn compression off");
    if (!faults.empty() && !faults[0].place) { // No setting asks for it, so none can mend it.
        faults[0].fix = "store it as half floats, in an .exr file";
        faults[0].mends.clear();
    }
    // Harmless so far, but Godot would rewrite the sidecar behind the user's back.
    if (!faults.empty() || !subject.import || !subject.import->cases.back().pending ||
        subject.kind == TextureKind::flat)
        return;
    const ImportCase& later = subject.import->cases.back();
    if (subject.import->cases[0].settings.compression == Compression::none)
        faults.push_back({.severity = Severity::note,
                          .effect = "Godot will compress it " + later.condition,
                          .cause = fmt::format("it detects that ({})",
                                               later.origin(Aspect::compression).written),
                          .fix = "turn Detect 3D off",
                          .place = later.origin(Aspect::compression).place,
                          .depends_on_model = false,
                          .mends = {{{.compression = Compression::none}, later.condition}}});
}

} // namespace

const Rule compression_rule{"compression", "Block compression that adds bands or tints.",
                            check_compression};

} // namespace rampkit
