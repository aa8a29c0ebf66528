#include "engine/setup.hpp"

#include <fmt/format.h>

#include <tuple>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/settings.hpp"
#include "games/profile_file.hpp"
#include "games/unmodelled.hpp"
#include "io/text/endpoints.hpp"
#include "io/text/level_json.hpp"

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

Profile read_physics(const Json& json, const LevelFile& file) {
  const Dialect& dialect = *file.dialect;
  Profile profile = json.is_null()
                        ? find_profile(file.header.physics.value_or(dialect.default_physics))
                        : read_profile(json);
  if (profile.is_top_down() != dialect.is_top_down()) {
    throw InputError(
        fmt::format("the physics {} is for {}, but this level is read as {}; name its dialect, or "
                    "give a legend",
                    in_quotes(profile.name),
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
      .file = read_level_json(level),
  };
  setup.profile = changed_profile(read_physics(field(json, "physics"), setup.file),
                                  field(json, "physics_changes"));

  const Json& start = field(json, "start");
  const Json& goal = field(json, "goal");
  setup.course = {
      .level = setup.file.level,
      .start = start.is_null() ? start_of(setup.file) : read_cell(start),
      .goal = goal.is_null() ? goal_of(setup.file) : read_goal(goal),
  };
  check_endpoints(setup.course);
  if (setup.profile.has_mechanics()) {
    std::ignore = setup.game();  // Refuses now what the physics cannot play.
    setup.limits.nodes = large_state_nodes;
  }
  setup.is_start_guessed = flag_field(start, "guessed", start.is_null() && !setup.file.start);
  setup.is_goal_guessed = flag_field(goal, "guessed", goal.is_null() && !setup.file.goal);

  setup.noise = {.timing_error_ms = parameter_field(json, timing_error_parameter),
                 .seed = seed_in(json)};
  setup.limits.budget = static_cast<std::int64_t>(parameter_field(json, budget_parameter));
  return setup;
}

std::uint64_t seed_in(const Json& json) {
  return static_cast<std::uint64_t>(parameter_field(json, seed_parameter));
}

Json setup_json(const Setup& setup) {
  return {
      {"level", level_json(setup.level_name, setup.file)},
      {"physics", profile_json(setup.profile)},
      {"start", marked(cell_json(setup.course.start), setup.is_start_guessed)},
      {"goal", marked(goal_json(setup.course.goal), setup.is_goal_guessed)},
      {"timing_error", parameter_value_json(timing_error_parameter, setup.noise.timing_error_ms)},
      {"seed", setup.noise.seed},
      {"budget", setup.limits.budget},
  };
}

bool lacks_goal(const Setup& setup) {
  return setup.is_goal_guessed && setup.file.dialect->layout == Layout::Rooms;
}

std::vector<std::string> unmodelled_in(const Setup& setup) {
  std::vector<std::string> notes = setup.file.unmodelled;
  for (std::string& note : unmodelled_by(setup.profile, *setup.course.level)) {
    notes.push_back(std::move(note));
  }
  return notes;
}

Json physics_fields(const Profile& profile) {
  return {{"physics", profile.name}, {"frames_per_second", profile.frames_per_second}};
}

Json cell_json(Cell cell) {
  return {{"col", cell.col}, {"row", cell.row}};
}

Json goal_json(const Goal& goal) {
  return {{"col", goal.col}, {"row", value_or_null(goal.row)}};
}

std::string cell_text(Cell cell) {
  return fmt::format("{},{}", cell.col, cell.row);
}

std::string goal_text(const Goal& goal) {
  return goal.row ? cell_text({goal.col, *goal.row}) : std::to_string(goal.col);
}

}  // namespace leeway
