#include "labs/experiments/trial.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

#include "core/base/error.hpp"

namespace leeway {
namespace {

TrialRun read_run(const Json& figures, const Json& milliseconds) {
  if (!figures.is_array() || !milliseconds.is_number()) throw InputError("a run is damaged");
  TrialRun run;
  for (std::size_t index = 0; index < std::min(figures.size(), run.figures.size()); ++index) {
    if (figures[index].is_number()) run.figures.at(index) = figures[index];
  }
  run.milliseconds = milliseconds;
  return run;
}

}  // namespace

double number_at(const Json& json, const std::string& pointer) {
  const Json::json_pointer place(pointer);
  return json.contains(place) && json.at(place).is_number() ? json.at(place).get<double>()
                                                            : no_value;
}

std::size_t figure_index(std::string_view key) {
  const std::size_t index = std::ranges::find(figure_keys, key) - figure_keys.begin();
  if (index == figure_keys.size()) throw std::out_of_range("no figure " + std::string(key));
  return index;
}

bool TrialRun::is_solved() const {
  return !std::isnan(figure("frames"));
}

std::string_view Trial::status_of(const TrialRun& run) const {
  if (run.is_solved()) return "solved";
  return discard == Discard::Impossible ? "no_path" : "not_found";
}

Json trial_json(const Trial& trial) {
  Json runs = Json::array();
  Json timing = Json::array();
  for (const TrialRun& run : trial.runs) {
    Json figures = Json::array();
    for (const double figure : run.figures) figures.push_back(number_json(figure));
    runs.push_back(std::move(figures));
    timing.push_back(std::round(run.milliseconds * 1000) / 1000);
  }
  return {{"iteration", trial.iteration},
          {"level", trial.level},
          {"start", {{"col", trial.start.col}, {"row", trial.start.row}}},
          {"goal", {{"col", trial.goal.col}, {"row", value_or_null(trial.goal.row)}}},
          {"seed", trial.seed},
          {"discarded", discard_names.at(std::to_underlying(trial.discard))},
          {"runs", runs},
          {"timing", timing}};
}

Trial read_trial(const Json& json) {
  const Json& start = field(json, "start");
  const Json& goal = field(json, "goal");
  const std::size_t discard =
      std::ranges::find(discard_names, text_field(json, "discarded")) - discard_names.begin();
  const std::span<const Json> runs = list_field(json, "runs");
  const std::span<const Json> timing = list_field(json, "timing");
  if (discard == discard_names.size() || runs.size() != timing.size()) {
    throw InputError("an iteration is damaged");
  }
  Trial trial{.iteration = integer_field(json, "iteration"),
              .level = integer_field(json, "level"),
              .start = {integer_field(start, "col"), integer_field(start, "row")},
              .goal = {.col = integer_field(goal, "col")},
              .seed = integer_field(json, "seed"),
              .discard = static_cast<Discard>(discard)};
  if (!field(goal, "row").is_null()) trial.goal.row = integer_field(goal, "row");
  for (std::size_t index = 0; index < runs.size(); ++index) {
    trial.runs.push_back(read_run(runs[index], timing[index]));
  }
  return trial;
}

}  // namespace leeway
