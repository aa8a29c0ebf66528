#include "api/setup.hpp"

#include <format>

#include "api/settings.hpp"
#include "base/text.hpp"
#include "formats/endpoints.hpp"

namespace leeway {
namespace {

Cell read_cell(const Json& json) {
  return {.col = integer_field(json, "col"), .row = integer_field(json, "row")};
}

Goal read_goal(const Json& json) {
  Goal goal{.col = integer_field(json, "col")};
  if (!field(json, "row").is_null()) goal.row = integer_field(json, "row");
  return goal;
}

Json marked(Json endpoint, bool is_guessed) {
  endpoint["guessed"] = is_guessed;
  return endpoint;
}

}  // namespace

Setup read_setup(const Json& json) {
  const Json& level = field(json, "level");
  Setup setup{
      .level_name = shortened(optional_text_field(level, "name").value_or("Untitled")),
      .file =
          read_stored_level(text_field(level, "text"), find_dialect(text_field(level, "dialect"))),
  };
  const std::optional<std::string> physics = optional_text_field(json, "physics");
  setup.profile = &find_profile(physics ? *physics : setup.file.dialect->default_physics);

  const Json& start = field(json, "start");
  const Json& goal = field(json, "goal");
  setup.course = {
      .level = setup.file.level,
      .start = start.is_null() ? guess_start(*setup.file.level) : read_cell(start),
      .goal = goal.is_null() ? guess_goal(*setup.file.level) : read_goal(goal),
  };
  check_endpoints(setup.course);
  setup.is_start_guessed = flag_field(start, "guessed", start.is_null());
  setup.is_goal_guessed = flag_field(goal, "guessed", goal.is_null());

  setup.noise = {.timing_error_ms = parameter_field(json, timing_error_parameter),
                 .seed = static_cast<std::uint64_t>(parameter_field(json, seed_parameter))};
  setup.limits.budget = static_cast<std::int64_t>(parameter_field(json, budget_parameter));
  return setup;
}

Json setup_json(const Setup& setup) {
  return {
      {"level", level_json(setup.level_name, setup.file)},
      {"physics", setup.profile->name},
      {"start", marked(cell_json(setup.course.start), setup.is_start_guessed)},
      {"goal", marked(goal_json(setup.course.goal), setup.is_goal_guessed)},
      {"timing_error", parameter_value_json(timing_error_parameter, setup.noise.timing_error_ms)},
      {"seed", setup.noise.seed},
      {"budget", setup.limits.budget},
  };
}

Json level_json(const std::string& name, const LevelFile& file) {
  return {{"name", name}, {"dialect", file.dialect->name}, {"text", file.text}};
}

Json cell_json(Cell cell) {
  return {{"col", cell.col}, {"row", cell.row}};
}

Json goal_json(const Goal& goal) {
  return {{"col", goal.col}, {"row", value_or_null(goal.row)}};
}

std::string cell_text(Cell cell) {
  return std::format("{},{}", cell.col, cell.row);
}

std::string goal_text(const Goal& goal) {
  return goal.row ? cell_text({goal.col, *goal.row}) : std::to_string(goal.col);
}

}  // namespace leeway
