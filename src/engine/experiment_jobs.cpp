#include "engine/experiment_jobs.hpp"

#include <map>
#include <tuple>

#include "analysis/planning/search_json.hpp"
#include "core/base/decoding.hpp"
#include "core/base/text.hpp"
#include "engine/laboratory.hpp"
#include "labs/experiments/exhibits.hpp"
#include "labs/experiments/report.hpp"
#include "labs/experiments/run_rows.hpp"
#include "labs/experiments/summary.hpp"
#include "labs/experiments/trial_runner.hpp"
#include "labs/experiments/tuning.hpp"
#include "labs/experiments/wording.hpp"

namespace leeway {
namespace {

Experiment experiment_in(const Request& request) {
  return read_experiment(field(request.json, "experiment"));
}

class TrialsJob : public Job {
 public:
  explicit TrialsJob(const Request& request)
      : experiment_(experiment_in(request)), clock_(request.clock) {
    const Json& levels = request.json.at("levels");
    for (const Json& iteration : list_field(request.json, "iterations")) {
      const int level = level_of(experiment_, iteration, static_cast<int>(levels.size()));
      if (!arenas_.contains(level)) arenas_.emplace(level, arena_of(experiment_, levels.at(level)));
      waiting_.emplace_back(iteration, level);
    }
  }

  bool run(std::int64_t work) override {
    if (done_ == waiting_.size()) return true;
    const auto [iteration, level] = waiting_[done_];
    if (!runner_) runner_.emplace(experiment_, iteration, level, arenas_.at(level), clock_);
    if (runner_->run(work)) {
      lines_ += dump_json(trial_json(runner_->trial())) + '\n';
      runner_.reset();
      ++done_;
    }
    return false;
  }

  [[nodiscard]] Json progress() const override {
    const auto whole = static_cast<double>(std::max<std::size_t>(waiting_.size(), 1));
    return progress_json("searching", static_cast<double>(done_) / whole, 0);
  }

  [[nodiscard]] Json result() const override { return {{"trials", done_}}; }
  [[nodiscard]] std::string_view attachment() const override { return lines_; }

 private:
  Experiment experiment_;
  Clock clock_;
  /// Only the levels that come up.
  std::map<int, Arena> arenas_;
  /// Each iteration, with its level.
  std::vector<std::pair<int, int>> waiting_;
  std::size_t done_ = 0;
  std::optional<TrialRunner> runner_;
  std::string lines_;
};

struct Results {
  Experiment experiment;
  std::vector<std::string> names;
  std::vector<Trial> trials;

  explicit Results(const Request& request)
      : experiment(experiment_in(request)),
        names(names_of(field(request.json, "levels"))),
        trials(read_trials(request.file, experiment, names.size())) {}

  [[nodiscard]] Json summary(Care care) const { return summarise(experiment, names, trials, care); }
};

}  // namespace

Json read_experiment_file(const Request& request) {
  const std::string text = decode_text(request.file);
  Json json = parse_json(text);
  refuse_repeated_keys(text);
  const std::optional<std::string> name = optional_text_field(request.json, "name");
  if (json.is_object() && name) json.emplace("name", shortened(*name, 50));
  return {{"experiment", experiment_json(read_experiment(json))}};
}

Json prepare_experiment(const Request& request) {
  Experiment experiment = experiment_in(request);
  const Json levels = experiment_levels(std::exchange(experiment.levels, Json::array()));
  for (const Json& level : levels) std::ignore = arena_of(experiment, level);
  Json searches = Json::array();
  for (const NamedSearch& search : experiment.searches) {
    searches.push_back({{"search", search_json(experiment.choice_of(search))},
                        {"budget", experiment.budget_of(search)}});
  }
  return {{"experiment", experiment_json(experiment)},
          {"levels", levels},
          {"searches", searches},
          {"fingerprint", fingerprint_of(experiment, levels)}};
}

std::unique_ptr<Job> start_trials(const Request& request) {
  return std::make_unique<TrialsJob>(request);
}

Json summarise_experiment(const Request& request) {
  const bool is_draft = flag_field(request.json, "draft", false);
  const Json summary = Results(request).summary(is_draft ? Care::Draft : Care::Final);
  return {{"summary", summary},
          {"headline", headline_of(summary)},
          {"discards", discards_of(summary)},
          {"exhibits", exhibits_of(summary)}};
}

Json export_experiment(const Request& request) {
  const Results results(request);
  const auto& [experiment, names, trials] = results;
  const std::string file = text_field(request.json, "file");
  if (file == "report.html")
    return {{"text", report_html(experiment, results.summary(Care::Final))}};
  if (file == "summary.json") return {{"text", summary_text(results.summary(Care::Final))}};
  const bool is_timing = file == "timing.csv";
  std::string text = is_timing ? timing_header() : runs_header();
  for (const Trial& trial : trials) {
    text += is_timing ? timing_lines(experiment, trial)
                      : runs_lines(experiment, trial, names[trial.level]);
  }
  return {{"text", text}};
}

Json advance_tuning(const Request& request) {
  Tuning tuning(experiment_in(request), field(request.json, "state"));
  if (const std::optional<Round> last = tuning.round(); last && !request.file.empty()) {
    tuning.take(read_trials(request.file, last->experiment, max_experiment_levels));
  }
  Json answer{{"state", tuning.state()}, {"progress", tuning.progress()}};
  if (const std::optional<Round> next = tuning.round()) {
    answer["round"] = {{"experiment", experiment_json(next->experiment)},
                       {"iterations", next->iterations}};
  } else {
    answer["result"] = tuning.result();
    answer["verdict"] = tuning_verdict(tuning.result());
  }
  return answer;
}

}  // namespace leeway
