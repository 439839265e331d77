#include "check/import_faults.hpp"
#include "sampler/simulate.hpp"

namespace rampkit {
namespace {

constexpr std::string_view strip_chunks = "save the PNG without colour chunks";

Faults srgb_faults(const Subject& subject) {
    const Asset& asset = subject.asset;
    Faults faults =
        import_faults(subject, Aspect::srgb,
                      subject.intended.state().decode_srgb ? "turn sRGB on" : "turn sRGB off");
    // Shaders have no convention, so only a mark or a model can say which flag is right.
    const bool is_stated = !asset.model_assumed && (asset.mark || asset.model.intended().encoding);
    for (Fault& fault : faults) {
        fault.effect = (fault.harm->lightening() > 0 ? "it is washed out: " : "it is too dark: ") +
                       fault.effect;
        if (!is_stated) {
            fault.severity = Severity::warning;
            fault.fix += ", unless the shader expects this";
            fault.mends.clear();
        }
    }
    return faults;
}

Faults gamma_faults(const Subject& subject) {
    const std::optional<PngGamma>& gamma = subject.asset.gamma;
    const ImportSettings heeded{.png_gamma = true};
    if (!has_effect(heeded, Aspect::png_gamma, subject.texture(), gamma))
        return {};
    const std::string chunk = fmt::format("its {} chunk gives a gamma of {:.3g}",
                                          gamma->from_profile ? "iCCP" : "gAMA", gamma->exponent);
    if (subject.import && subject.import->cases[0].settings.png_gamma) {
        Faults faults = gamma->from_profile
                            ? Faults{}
                            : import_faults(subject, Aspect::png_gamma, strip_chunks);
        for (Fault& fault : faults) {
            fault.cause = fmt::format("{}, which {} applies", chunk, subject.import->engine->title);
            if (subject.import->engine != &unity_engine || subject.asset.model_assumed)
                fault.mends.clear();
        }
        return faults;
    }
    Sampler actual =
        simulate_import(subject.asset.texture, gamma, heeded, subject.intended.state());
    const Harm harm = subject.harm_of(actual);
    if (!harm.is_visible())
        return {};
    return {{.effect = "in some programs, " + describe_harm(harm),
             .cause = chunk,
             .fix = std::string(strip_chunks),
             .harm = harm,
             .actual = std::move(actual)}};
}

void check_color_space(const Subject& subject, Faults& faults) {
    faults = srgb_faults(subject);
    add_faults(faults, gamma_faults(subject));
    for (Fault& fault :
         import_faults(subject, Aspect::channels, "import the channels as they are")) {
        if (subject.asset.model_assumed)
            fault.mends.clear();
        faults.push_back(std::move(fault));
    }
}

} // namespace

const Rule color_space_rule{
    "color-space", "An sRGB flag, a PNG colour chunk or a swizzle that changes the numbers.",
    check_color_space};

} // namespace rampkit
