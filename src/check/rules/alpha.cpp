#include "check/import_faults.hpp"

namespace rampkit {
namespace {

void check_alpha(const Subject& subject, Faults& faults) {
    faults = import_faults(subject, Aspect::alpha, "import colour and alpha as they are");
    const bool is_read = subject.lighting.rows()[0].reads_channel(3);
    const std::string& model = subject.asset.model.name;
    if (is_read && !subject.texture().has_alpha())
        faults.push_back({.effect = "alpha is 1 everywhere, though " + model + " reads it",
                          .cause = "the picture is opaque",
                          .fix = "save it with its alpha channel"});
    else if (!is_read && subject.texture().has_alpha() && faults.empty() && !subject.is_table())
        faults.push_back({.severity = Severity::note,
                          .effect = "its transparent texels show at full strength",
                          .cause = model + " does not read alpha",
                          .fix = "flatten the picture, unless another shader needs its alpha"});
}

} // namespace

const Rule alpha_rule{"alpha", "Alpha that the model or the import treats otherwise than painted.",
                      check_alpha};

} // namespace rampkit
