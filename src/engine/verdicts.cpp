#include "engine/verdicts.hpp"

#include <algorithm>
#include <utility>

#include "analysis/difficulty/skill.hpp"
#include "engine/job.hpp"

namespace leeway {
namespace {

void drop_long_fields(Json& result) {
  for (const char* const key : {"optimal", "parameters", "inputs", "metrics"}) result.erase(key);
  if (field(result, "reached").is_object()) result["reached"].erase("runs");
}

/// The part of a rating that differs from skill to skill.
Json skill_part(const Json& result) {
  Json part = Json::object();
  for (const char* const key : {"timing_error", "clear_probability", "interval", "expected_deaths",
                                "strip", "hardest_spots"}) {
    part[key] = field(result, key);
  }
  return part;
}

Json rate_skills(Json request, const Json& rated) {
  Json parts = Json::object();
  for (const Skill& skill : skills) {
    request["timing_error"] = skill.timing_error_ms;
    const bool is_rated = rated.at("timing_error") == skill.timing_error_ms;
    parts[skill.name] = skill_part(is_rated ? rated : run_job(request));
  }
  return parts;
}

}  // namespace

Json check_level(Json setup, const Json& search) {
  setup["command"] = "solve";
  setup["search"] = search;
  setup["measure"] = false;
  Json result = run_job(setup);
  drop_long_fields(result);
  return result;
}

Json rate_level(Json setup, Skills wanted) {
  setup["command"] = "rate";
  Json result = run_job(setup);
  drop_long_fields(result);
  result.erase("frames");
  if (result.at("status") == "solved" && wanted == Skills::All) {
    result["skills"] = rate_skills(setup, result);
  }
  return result;
}

void add_warnings(Json& answer, const Json& warnings) {
  Json all = warnings;
  for (const Json& warning : list_field(answer, "warnings")) {
    if (!std::ranges::contains(all, warning)) all.push_back(warning);
  }
  answer["warnings"] = std::move(all);
}

void add_reading(Json& answer, const Json& read, bool is_map) {
  answer["dialect"] = read.at("level").at("dialect");
  answer["levels"] = read.at("levels");
  if (read.contains("room")) answer["room"] = read.at("room");
  add_warnings(answer, read.at("warnings"));
  // A text level is meant to end at its last column, but a game's map seldom is.
  if (is_map && field(answer, "goal_guessed") == true) {
    answer["warnings"].push_back("the map marks no goal, so it is a guess; map one, or give one");
  }
}

}  // namespace leeway
