#include "preset/batch.hpp"

#include "base/parallel.hpp"
#include "engine/sidecar.hpp"
#include "preset/bake.hpp"
#include "preset/flat_shading.hpp"
#include "preset/inputs.hpp"
#include "texture/picture.hpp"

#include <atomic>
#include <unordered_map>

namespace rampkit {
namespace {

struct Job {
    Preset preset;
    BakeOutcome outcome;
};

/// The jobs of one input.
struct Plan {
    std::vector<Job> jobs;
    bool foreign = false;
};

bool output_is_folder(const std::string& output, bool several) {
    return output.ends_with('\\') || names_folder(to_path(output)) ||
           (several && output.find("{variant}") == std::string::npos);
}

const Engine* engine_for(const Preset& preset, const BatchOptions& options) {
    const auto own = preset.root["engine"].optional_choice(engine_names);
    return options.engine != nullptr ? options.engine : own.value_or(options.default_engine);
}

fs::path output_for(const Preset& preset, const FoundInput& input, const BatchOptions& options,
                    bool several) {
    const std::string& output = options.output;
    fs::path name = preset.output_name();
    if (engine_for(preset, options) == &source_engine && !preset.root["output"])
        name.replace_extension(source_engine.formats);
    if (output.empty())
        return (preset.default_output().parent_path() / name.filename()).lexically_normal();
    if (!output_is_folder(output, several))
        return to_path(replace_all(output, "{variant}", preset.variant));
    const fs::path mirrored = (input.subfolder / name).lexically_normal();
    const bool escapes = mirrored.has_root_path() || *mirrored.begin() == "..";
    return (to_path(output) / (escapes ? input.subfolder / mirrored.filename() : mirrored))
        .lexically_normal();
}

Plan plan_input(const FoundInput& input, const BatchOptions& options, bool several_inputs) {
    Plan plan;
    auto error = attempt([&] {
        auto presets = load_found_presets(input, options.presets);
        plan.foreign = !presets;
        const bool several = several_inputs || input.in_folder || (presets && presets->size() > 1);
        for (Preset& preset : std::move(presets).value_or(std::vector<Preset>{})) {
            fs::path output = output_for(preset, input, options, several);
            plan.jobs.push_back({std::move(preset), {std::move(output)}});
        }
    });
    if (error)
        plan.jobs = {{.outcome = {.error = std::move(error)}}};
    return plan;
}

bool reads_pictures(const Node& node) {
    if (node.is_list())
        return std::ranges::any_of(node.items(), reads_pictures);
    return node.is_map() &&
           (node["image"] || node["match"] ||
            std::ranges::any_of(node.entries(), reads_pictures, &Node::Entry::value));
}

/// Large textures take turns, each on all threads, so that only one is in memory. So do presets
/// that read pictures, which may be large, or another preset's output.
bool takes_turns(const Preset& preset) {
    constexpr double large = 1 << 20;
    WrittenSize size{};
    if (const Node written = preset.root["size"])
        attempt([&] { size = read_size(written); }); // A bad size is reported when it is baked.
    return static_cast<double>(size.width) * static_cast<double>(size.height.value_or(size.width)) >
               large ||
           reads_pictures(preset.root);
}

Handover handover_of(const Baked& baked, const fs::path& output) {
    SamplerHints hints = baked.model.intended();
    hints.encoding = is_float(baked.texture.depth()) ? Encoding::linear : baked.encoding;
    return {output, baked.texture.size(), baked.texture.depth(), baked.texture.has_alpha(),
            sampler_state(hints, Workflow::linear)};
}

void bake_job(Job& job, const BatchOptions& options) {
    const fs::path& output = job.outcome.output;
    Baked baked = bake(job.preset, output);
    for (const fs::path& input : baked.inputs)
        if (std::error_code missing; fs::equivalent(input, output, missing))
            throw Error(place_of(output), "the preset would overwrite a file that it reads",
                        "give the preset another 'output'");
    const Engine* engine = engine_for(job.preset, options);
    std::optional<SettingsWriter> settings;
    if (engine != nullptr)
        settings.emplace(*engine, handover_of(baked, output));
    if (options.check_only) {
        job.outcome.staleness = staleness(output, baked.texture);
        if (settings && !job.outcome.staleness && (job.outcome.staleness = settings->staleness()))
            job.outcome.output = settings->file();
        return;
    }
    job.outcome.notes = std::move(baked.notes);
    if (const auto note = flat_shading_note(baked.model, baked.texture))
        job.outcome.notes.push_back(*note);
    Mark mark = texture_mark(job.preset, baked, output);
    job.outcome.written =
        write_picture(output, std::move(baked.texture), std::move(mark), options.force);
    if (settings && settings->write(options.force) != Written::up_to_date)
        job.outcome.settings_written = settings->file();
    if (engine == &source_engine)
        job.outcome.notes.push_back("in the VMT: " + vmt_line(output));
}

/// Gives each output to the first preset that asks for it.
class OutputClaims {
public:
    /// False if this very preset already has it, because it was named twice.
    bool claim(Job& job) {
        // Letter case is ignored, as it is by the file systems of Windows and macOS.
        const std::string owner = job.preset.reference_from({}) + " " + job.preset.variant;
        const auto [entry, is_new] =
            owners_.try_emplace(lowercase(path_text(relative_path(job.outcome.output, {}))), owner);
        if (!is_new && entry->second != owner)
            job.outcome.error =
                Error(job.preset.root.place(),
                      fmt::format("its output {} is also that of {}", path_text(job.outcome.output),
                                  trim(entry->second)),
                      "rename one of them, or set its 'output'");
        return is_new || job.outcome.error;
    }

private:
    std::unordered_map<std::string, std::string> owners_;
};

void run_jobs(std::vector<Job>& jobs, const BatchOptions& options,
              const std::function<void()>& count_one) {
    const auto run = [&](Job& job) {
        job.outcome.error = attempt([&] { bake_job(job, options); });
        job.preset = {};
        count_one();
    };
    std::vector<Job*> together;
    std::vector<Job*> in_turn;
    for (Job& job : jobs)
        if (!job.outcome.error)
            (takes_turns(job.preset) ? in_turn : together).push_back(&job);
    parallel_each(together.size(), [&](size_t i) { run(*together[i]); });
    for (Job* job : in_turn)
        run(*job);
}

} // namespace

std::vector<PlannedOutput> plan_outputs(std::span<const std::string> inputs,
                                        const BatchOptions& options) {
    const std::vector<FoundInput> found = find_inputs(inputs);
    std::vector<Plan> plans(found.size());
    parallel_each(plans.size(),
                  [&](size_t i) { plans[i] = plan_input(found[i], options, inputs.size() > 1); });
    std::vector<PlannedOutput> outputs;
    for (Plan& plan : plans)
        for (auto& [preset, outcome] : plan.jobs)
            outputs.push_back({std::move(preset), std::move(outcome.output), outcome.error});
    return outputs;
}

size_t bake_all(std::span<const std::string> inputs, const BatchOptions& options,
                const BatchListener& listener) {
    // A share of the inputs at a time, so that memory does not grow with their number.
    constexpr size_t share = 256;
    const std::vector<FoundInput> found = find_inputs(inputs);
    OutputClaims claims;
    size_t skipped = 0;
    for (size_t first = 0; first < found.size(); first += share) {
        std::vector<Plan> plans(std::min(share, found.size() - first));
        parallel_each(plans.size(), [&](size_t i) {
            plans[i] = plan_input(found[first + i], options, inputs.size() > 1);
        });
        std::vector<Job> jobs;
        jobs.reserve(plans.size());
        for (Plan& plan : plans) {
            skipped += plan.foreign ? 1 : 0;
            for (Job& job : plan.jobs)
                if (job.outcome.error || claims.claim(job))
                    jobs.push_back(std::move(job));
        }
        if (options.wanted)
            std::erase_if(jobs, [&](const Job& job) {
                return !job.outcome.error && !options.wanted(job.preset);
            });
        std::atomic<size_t> done{0};
        run_jobs(jobs, options, [&] {
            const size_t inputs_done = first + ++done * plans.size() / jobs.size();
            listener.progress(static_cast<double>(inputs_done) / static_cast<double>(found.size()));
        });
        for (const Job& job : jobs)
            listener.outcome(job.outcome);
    }
    return skipped;
}

} // namespace rampkit
