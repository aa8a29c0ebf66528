#include "labs/experiments/run_rows.hpp"

#include <cmath>

#include "core/json/csv.hpp"

namespace leeway {

std::string runs_header() {
  Json names{"iteration", "level",  "start_col", "start_row", "goal_col", "goal_row",
             "seed",      "search", "status",    "kept",      "discarded"};
  for (const std::string_view key : figure_keys) names.push_back(key);
  return csv_line(names);
}

std::string runs_lines(const Experiment& experiment, const Trial& trial, const std::string& level) {
  const auto if_drawn = [&](const Json& value) {
    return trial.discard == Discard::NoPair ? Json() : value;
  };
  std::string lines;
  for (std::size_t index = 0; index < trial.runs.size(); ++index) {
    const TrialRun& run = trial.runs[index];
    Json values{trial.iteration,
                level,
                if_drawn(trial.start.col),
                if_drawn(trial.start.row),
                if_drawn(trial.goal.col),
                if_drawn(value_or_null(trial.goal.row)),
                trial.seed,
                experiment.searches[index].name,
                if_drawn(trial.status_of(run)),
                trial.discard == Discard::None,
                discard_names.at(std::to_underlying(trial.discard))};
    for (const double figure : run.figures) values.push_back(number_json(figure));
    lines += csv_line(values);
  }
  return lines;
}

std::string timing_header() {
  return csv_line({"iteration", "search", "search_ms"});
}

std::string timing_lines(const Experiment& experiment, const Trial& trial) {
  std::string lines;
  for (std::size_t index = 0; index < trial.runs.size(); ++index) {
    const TrialRun& run = trial.runs[index];
    if (std::isnan(run.figure("expanded"))) continue;
    lines += csv_line({trial.iteration, experiment.searches[index].name, run.milliseconds});
  }
  return lines;
}

}  // namespace leeway
