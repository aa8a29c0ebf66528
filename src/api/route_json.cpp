#include "api/route_json.hpp"

#include <algorithm>
#include <format>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/replay_file.hpp"
#include "planning/optimality.hpp"
#include "planning/presets.hpp"

namespace leeway {
namespace {

Json input_json(const Input& input) {
  return {{"frame", input.frame}, {"action", action_name(input.action)}};
}

}  // namespace

Replay read_inputs(const Json& object) {
  Replay replay;
  for (const Json& input : list_field(object, "inputs")) {
    const std::string name = text_field(input, "action");
    const std::optional<Action> action = parse_action(name);
    if (!action) throw InputError(std::format("there is no action {}", in_quotes(name)));
    append_input(replay, {.frame = integer_field(input, "frame"), .action = *action});
  }
  return replay;
}

Json inputs_json(const Replay& replay) {
  Json inputs = Json::array();
  for (const Input& input : replay) inputs.push_back(input_json(input));
  return inputs;
}

SearchChoice read_search(const Json& json) {
  SearchChoice choice{.preset = text_field(json, "name")};
  // Refuses an unknown name now rather than when it runs.
  preset_values(choice.preset, all_profiles().front());
  const Json& changes = field(json, "parameters");
  if (changes.is_null()) return choice;
  if (!changes.is_object()) throw InputError(R"(the field "parameters" must be an object)");
  for (const auto& change : changes.items()) {
    const Parameter& parameter = find_parameter(search_parameters(), change.key());
    choice.changes[change.key()] = parameter_field(changes, parameter);
  }
  return choice;
}

Json search_json(const SearchChoice& choice) {
  return {{"name", choice.preset}, {"parameters", search_values_json(choice.changes)}};
}

Json search_values_json(const ParameterValues& values) {
  Json json = Json::object();
  for (const Parameter& parameter : search_parameters()) {
    if (const auto value = values.find(parameter.key); value != values.end()) {
      json[parameter.key] = parameter_value_json(parameter, value->second);
    }
  }
  return json;
}

Json search_description_json(const SearchChoice& choice, const Setup& setup) {
  const ParameterValues values = resolve(choice, setup.profile);
  const Optimality optimality =
      judge_optimality(settings_of(choice, setup.profile), setup.profile, *setup.course.level);
  return {
      {"parameters", search_values_json(values)},
      {"unused", unused_parameters(values, setup.profile)},
      {"optimal", optimality.is_sure},
      {"optimal_reason", optimality.reason},
  };
}

Json ending_json(const Ending& ending) {
  return {
      {"outcome", outcome_name(ending.outcome)},
      {"frames", ending.frames},
      {"x", ending.position.x},
      {"y", ending.position.y},
  };
}

Json tally_warnings(const Tally& tally) {
  if (!tally.has_overflowed) return Json::array();
  return Json::array(
      {std::format("more than {} enemies and shots were awake at once, and the rest were left out",
                   max_awake_enemies)});
}

Json metrics_json(const Measures& measures) {
  const auto& [effort, travel, shifted, noisy, windows] = measures;
  std::optional<int> tightest_window;
  if (!windows.empty()) tightest_window = std::ranges::min(windows, {}, &Window::frames).frames();
  std::optional<double> survival_rate;
  if (shifted.runs > 0) {
    survival_rate = static_cast<double>(shifted.runs - shifted.deaths) / shifted.runs;
  }
  return {
      {"total_actions", effort.total_actions},
      {"actions_per_second", effort.actions_per_second},
      {"shortest_gap_frames", value_or_null(effort.shortest_gap_frames)},
      {"mean_displacement_px", shifted.mean_displacement_px},
      {"perturbed_deaths", shifted.deaths},
      {"finish_rate", noisy.finish_rate},
      {"median_progress", noisy.median_progress},
      {"tightest_window_frames", value_or_null(tightest_window)},
      {"shifted_runs", shifted.runs},
      {"survival_rate", value_or_null(survival_rate)},
      {"longest_gap_frames", value_or_null(effort.longest_gap_frames)},
      {"frames_per_action", value_or_null(effort.frames_per_action)},
      {"jumps", travel.jumps},
      {"coins", travel.tally.coins.size()},
      {"distance_px", travel.distance_px},
      {"displacement_px", travel.displacement_px},
  };
}

Json windows_json(const Measures& measures, const Route& route) {
  Json windows = Json::array();
  for (std::size_t index = 0; index < measures.windows.size(); ++index) {
    Json window = input_json(route.inputs[index]);
    window["earliest"] = measures.windows[index].earliest;
    window["latest"] = measures.windows[index].latest;
    windows.push_back(std::move(window));
  }
  return windows;
}

Json guide_json(std::span<const GuideStep> steps) {
  Json guide = Json::array();
  for (const GuideStep& step : steps) {
    guide.push_back({{"frame", step.frame},
                     {"x", step.position.x},
                     {"y", step.position.y},
                     {"window_frames", step.window_frames},
                     {"deed", step.deed},
                     {"text", step.text}});
  }
  return guide;
}

}  // namespace leeway
