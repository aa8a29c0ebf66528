#include "api/setup.hpp"

#include <format>

#include "api/settings.hpp"
#include "base/error.hpp"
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

/// Files written by hand may list the rows.
std::string level_text(const Json& level) {
  if (!field(level, "text").is_array()) return text_field(level, "text");
  std::string text;
  for (const Json& row : list_field(level, "text")) {
    if (!row.is_string()) throw InputError(R"(each row in the field "text" must be text)");
    text += row.get<std::string>() + '\n';
  }
  return text;
}

Profile read_physics(const Json& json, const Dialect& dialect) {
  const std::optional<std::string> name = optional_text_field(json, "physics");
  const Profile& profile = find_profile(name ? *name : dialect.default_physics);
  if (profile.is_top_down() != dialect.is_top_down) {
    throw InputError(std::format(
        "the physics {} is for {}, but this level is read as {}", in_quotes(profile.name),
        profile.is_top_down() ? "top-down maps" : "platformers", dialect.name));
  }
  return profile;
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
      .file = read_stored_level(level_text(level), find_dialect(text_field(level, "dialect"))),
  };
  setup.profile = read_physics(json, *setup.file.dialect);

  const Json& start = field(json, "start");
  const Json& goal = field(json, "goal");
  setup.course = {
      .level = setup.file.level,
      .start = start.is_null() ? start_of(setup.file) : read_cell(start),
      .goal = goal.is_null() ? goal_of(setup.file) : read_goal(goal),
  };
  check_endpoints(setup.course);
  setup.is_start_guessed = flag_field(start, "guessed", start.is_null() && !setup.file.start);
  setup.is_goal_guessed = flag_field(goal, "guessed", goal.is_null() && !setup.file.goal);

  setup.noise = {.timing_error_ms = parameter_field(json, timing_error_parameter),
                 .seed = static_cast<std::uint64_t>(parameter_field(json, seed_parameter))};
  setup.limits.budget = static_cast<std::int64_t>(parameter_field(json, budget_parameter));
  return setup;
}

Json setup_json(const Setup& setup) {
  return {
      {"level", level_json(setup.level_name, setup.file)},
      {"physics", setup.profile.name},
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
