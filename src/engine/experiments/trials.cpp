#include "engine/experiments/trials.hpp"

#include <map>

#include "labs/experiments/report.hpp"
#include "labs/experiments/trial_files.hpp"
#include "labs/experiments/trial_runner.hpp"

namespace leeway {
namespace {

class TrialsJob : public Job<TrialLines> {
 public:
  explicit TrialsJob(const TrialsRequest& request)
      : experiment_(request.experiment), clock_(request.clock.value) {
    for (const int iteration : request.iterations) {
      const int level = level_of(experiment_, iteration, static_cast<int>(request.levels.size()));
      if (!levels_.contains(level))
        levels_.emplace(level, read_experiment_level(experiment_, request.levels.at(level)));
      waiting_.emplace_back(iteration, level);
    }
  }

  bool run(std::int64_t work) override {
    if (done_.trials == std::ssize(waiting_)) return true;
    const auto [iteration, level] = waiting_[done_.trials];
    if (!runner_) runner_.emplace(experiment_, iteration, level, levels_.at(level), clock_);
    if (runner_->run(work)) {
      done_.attachment.value += journal_line(runner_->trial());
      ++done_.trials;
      runner_.reset();
    }
    return false;
  }

  [[nodiscard]] Progress progress() const override {
    const auto whole = static_cast<double>(std::max<std::size_t>(waiting_.size(), 1));
    return {Stage::Searching, done_.trials / whole};
  }

  TrialLines result() override { return std::move(done_); }

 private:
  Experiment experiment_;
  Clock clock_;
  /// Only those that come up.
  std::map<int, ExperimentLevel> levels_;
  /// Each iteration, with its level.
  std::vector<std::pair<int, int>> waiting_;
  std::optional<TrialRunner> runner_;
  TrialLines done_;
};

std::vector<Trial> trials_in(const SummaryRequest& request) {
  return read_trials(request.file.value, request.experiment, request.levels.size());
}

ExperimentSummary summary_for(const SummaryRequest& request) {
  return summarise(request.experiment, names_of(request.levels), trials_in(request),
                   request.draft ? Care::Draft : Care::Final);
}

}  // namespace

JobPtr<TrialLines> start_trials(const TrialsRequest& request) {
  return std::make_unique<TrialsJob>(request);
}

ShownSummary summarise_experiment(const SummaryRequest& request) {
  const ExperimentSummary summary = summary_for(request);
  return {summary, headline_of(summary), discards_of(summary), exhibits_of(summary)};
}

TextResult export_experiment(const ExportRequest& request) {
  const auto& [results, name] = request;
  if (name == "report.html") return {report_html(results.experiment, summary_for(results))};
  if (name == "summary.json") return {summary_text(summary_for(results))};
  const bool is_timing = name == "timing.csv";
  const std::vector<std::string> levels = names_of(results.levels);
  std::string text = is_timing ? timing_header() : runs_header();
  for (const Trial& trial : trials_in(results)) {
    text += is_timing ? timing_lines(results.experiment, trial)
                      : runs_lines(results.experiment, trial, levels[trial.level]);
  }
  return {text};
}

TuningStep advance_tuning(const TuneRequest& request) {
  Tuning tuning(request.experiment, request.state);
  if (const std::optional<Round> last = tuning.round(); last && !request.file.value.empty()) {
    tuning.take(read_trials(request.file.value, last->experiment, max_experiment_levels));
  }
  TuningStep step{tuning.state(), tuning.progress(), tuning.round()};
  if (const auto& result = tuning.result()) step.end = {*result, tuning_verdict(*result)};
  return step;
}

}  // namespace leeway
