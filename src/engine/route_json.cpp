#include "engine/route_json.hpp"

#include <fmt/format.h>

#include "analysis/planning/optimality.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "io/replays/replay_file.hpp"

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
    if (!action) throw InputError(fmt::format("there is no action {}", in_quotes(name)));
    append_input(replay, {.frame = integer_field(input, "frame"), .action = *action});
  }
  return replay;
}

Json inputs_json(const Replay& replay) {
  Json inputs = Json::array();
  for (const Input& input : replay) inputs.push_back(input_json(input));
  return inputs;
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

Json overflow_warnings(bool has_overflowed) {
  if (!has_overflowed) return Json::array();
  return Json::array(
      {fmt::format("more than {} enemies and shots were awake at once, and the rest were left out",
                   max_awake_enemies)});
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
