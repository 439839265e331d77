#include "check/check.hpp"

#include "base/parallel.hpp"
#include "check/examine.hpp"

namespace rampkit {
namespace {

struct Case {
    Examination examination{Examination::Outcome::skipped};
    size_t baselined = 0;
    std::vector<Finding> fixed;
    std::unique_ptr<Error> error;
};

class CheckRun {
public:
    CheckRun(const Selection& selection, const CheckOptions& options)
        : candidates_(selection.candidates), options_(options),
          examiner_({options.model, options.illustrate}), cases_(candidates_.size()) {}

    void examine_all() {
        parallel_each(cases_.size(), [&](size_t i) { examine(i); });
    }

    /// One fix can uncover the next fault: Unity compresses only some sizes, for one.
    void fix_all() {
        constexpr int most_rounds = 3;
        // Mending a shader for one texture changes how every other one in it is read.
        const bool edits_shaders = std::ranges::any_of(cases_, [](const Case& each) {
            return each.examination.repair && !each.examination.repair->config.shader.empty();
        });
        for (int round = 0; round < most_rounds; ++round) {
            std::vector<size_t> due;
            for (size_t i = 0; i < cases_.size(); ++i)
                if (cases_[i].examination.repair && !cases_[i].error)
                    due.push_back(i);
            parallel_each(due.size(), [&](size_t i) {
                guarded(due[i], [&] { cases_[due[i]].examination.repair->apply(); });
            });
            parallel_each(due.size(), [&](size_t i) { examine_again(due[i]); });
        }
        if (edits_shaders)
            examine_all();
    }

    void collect(CheckResult& result) {
        for (size_t i = 0; i < cases_.size(); ++i) {
            auto& [examination, baselined, fixed, error] = cases_[i];
            if (error)
                result.errors.push_back(*error);
            if (examination.outcome == Examination::Outcome::checked)
                result.files.push_back({candidates_[i].path, std::move(examination.unknown)});
            else if (!error)
                ++result.skipped;
            if (examination.outcome == Examination::Outcome::skipped_lfs_pointer)
                ++result.lfs_pointers;
            result.baselined += baselined;
            std::ranges::move(examination.findings, std::back_inserter(result.findings));
            std::ranges::move(fixed, std::back_inserter(result.fixed));
        }
    }

private:
    template <class Work>
    void guarded(size_t i, const Work& work) {
        if (const auto error = attempt(work))
            cases_[i].error = std::make_unique<Error>(*error);
    }

    void examine(size_t i) {
        Examination& examination = cases_[i].examination;
        guarded(i, [&] { examination = examiner_.examine(candidates_[i]); });
        const auto is_accepted = [&](std::string_view rule) {
            return options_.baseline.accepts(candidates_[i].path, rule);
        };
        cases_[i].baselined = std::erase_if(examination.findings, [&](const Finding& finding) {
            return is_accepted(finding.rule);
        });
        if (examination.repair)
            std::erase_if(examination.repair->changes,
                          [&](const auto& change) { return is_accepted(change.first); });
        if (examination.repair && (!options_.fix || examination.repair->changes.empty()))
            examination.repair.reset();
    }

    void examine_again(size_t i) {
        const std::vector<Finding> before = cases_[i].examination.findings;
        examine(i);
        const std::vector<Finding>& after = cases_[i].examination.findings;
        for (const Finding& finding : before)
            if (finding.fixable &&
                std::ranges::find(after, finding.message, &Finding::message) == after.end())
                cases_[i].fixed.push_back(finding);
    }

    const std::vector<Candidate>& candidates_;
    const CheckOptions& options_;
    Examiner examiner_;
    std::vector<Case> cases_;
};

void report_idle_patterns(const Selection& selection, const Baseline& baseline,
                          CheckResult& result) {
    for (const IdlePattern& idle : selection.idle_patterns) {
        TextureConfig config = idle.project->defaults;
        config.update(idle.entry->config);
        if (!is_enabled(unmatched_rule, config))
            continue;
        if (baseline.accepts(idle.project->file, unmatched_rule.name))
            ++result.baselined;
        else
            result.findings.push_back(finding_of(unmatched_fault(idle.pattern, idle.entry_is_idle),
                                                 unmatched_rule, idle.project->file, config));
    }
}

} // namespace

CheckResult check_paths(const std::vector<std::string>& paths, const CheckOptions& options) {
    const Selection selection(paths, options.all);
    CheckRun run(selection, options);
    run.examine_all();
    if (options.fix)
        run.fix_all();
    CheckResult result{.skipped = selection.unlisted, .errors = selection.errors};
    run.collect(result);
    report_idle_patterns(selection, options.baseline, result);
    return result;
}

} // namespace rampkit
