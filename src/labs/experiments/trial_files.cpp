#include "labs/experiments/trial_files.hpp"

#include <algorithm>
#include <cmath>

#include "core/json/csv.hpp"

namespace leeway {
namespace {

/// The figures follow these.
struct RunRow {
  int iteration = 0;
  std::string level;
  std::optional<int> start_col;
  std::optional<int> start_row;
  std::optional<int> goal_col;
  std::optional<int> goal_row;
  int seed = 0;
  std::string search;
  std::optional<Status> status;
  bool kept = false;
  std::string discarded;
};

struct TimingRow {
  int iteration = 0;
  std::string search;
  double search_ms = 0;
};

double rounded_milliseconds(const TrialRun& run) {
  return std::round(run.milliseconds * 1000) / 1000;
}

std::string discard_name(const Trial& trial) {
  return std::string(discard_names.at(std::to_underlying(trial.discard)));
}

Trial trial_of(const StoredTrial& stored) {
  const std::size_t discard =
      std::ranges::find(discard_names, stored.discarded) - discard_names.begin();
  if (discard == discard_names.size() || stored.runs.size() != stored.timing.size()) {
    throw InputError("an iteration is damaged");
  }
  Trial trial{stored.iteration, stored.level, stored.start,
              stored.goal,      stored.seed,  static_cast<Discard>(discard)};
  for (const std::vector<Figure>& figures : stored.runs) {
    TrialRun run;
    run.milliseconds = stored.timing[trial.runs.size()];
    std::copy_n(figures.begin(), std::min(figures.size(), run.figures.size()), run.figures.begin());
    trial.runs.push_back(run);
  }
  return trial;
}

SharedJson row_with_figures(const RunRow& row, const TrialRun& run) {
  const std::shared_ptr<Json> json = new_json();
  encode(*json, row);
  for (const std::string_view key : figure_keys)
    encode(add_field(*json, key), Figure(run.figure(key)));
  return json;
}

}  // namespace

std::string journal_line(const Trial& trial) {
  StoredTrial stored{trial.iteration, trial.level, trial.start,
                     trial.goal,      trial.seed,  discard_name(trial)};
  for (const TrialRun& run : trial.runs) {
    stored.runs.emplace_back(run.figures.begin(), run.figures.end());
    stored.timing.push_back(rounded_milliseconds(run));
  }
  return to_json_text(stored) + '\n';
}

std::vector<Trial> read_trials(std::string_view lines, const Experiment& experiment,
                               std::size_t levels) {
  std::vector<Trial> trials;
  while (!lines.empty()) {
    const std::string_view line = trim(take_line(lines));
    if (line.empty()) continue;
    const Trial& trial =
        trials.emplace_back(trial_of(from_json_text<StoredTrial>(line, "an iteration")));
    if (trial.runs.size() != experiment.searches.size() || trial.level < 0 ||
        static_cast<std::size_t>(trial.level) >= levels) {
      throw InputError("an iteration belongs to another experiment");
    }
  }
  std::ranges::stable_sort(trials, {}, &Trial::iteration);
  return trials;
}

std::string runs_header() {
  return csv_of_keys(*row_with_figures({}, {}));
}

std::string runs_lines(const Experiment& experiment, const Trial& trial, const std::string& level) {
  RunRow row{.iteration = trial.iteration,
             .level = level,
             .seed = trial.seed,
             .kept = trial.discard == Discard::None,
             .discarded = discard_name(trial)};
  const bool has_pair = trial.discard != Discard::NoPair;
  if (has_pair) {
    row.start_col = trial.start.col;
    row.start_row = trial.start.row;
    row.goal_col = trial.goal.col;
    row.goal_row = trial.goal.row;
  }
  std::string lines;
  for (std::size_t index = 0; index < trial.runs.size(); ++index) {
    row.search = experiment.searches[index].name;
    if (has_pair) row.status = trial.status_of(trial.runs[index]);
    lines += csv_of_values(*row_with_figures(row, trial.runs[index]));
  }
  return lines;
}

std::string timing_header() {
  return csv_header<TimingRow>();
}

std::string timing_lines(const Experiment& experiment, const Trial& trial) {
  std::string lines;
  for (std::size_t index = 0; index < trial.runs.size(); ++index) {
    const TrialRun& run = trial.runs[index];
    if (std::isnan(run.figure("expanded"))) continue;
    lines += csv_line(
        TimingRow{trial.iteration, experiment.searches[index].name, rounded_milliseconds(run)});
  }
  return lines;
}

}  // namespace leeway
