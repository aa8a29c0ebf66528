#pragma once

#include <string>

#include "analysis/playback/variation.hpp"
#include "core/json/json.hpp"
#include "core/search/limits.hpp"
#include "games/any_game.hpp"
#include "io/text/level_file.hpp"

namespace leeway {

/// What scenes and most requests share: a level, how it is played, and the run's parameters.
struct Setup {
  std::string level_name;
  LevelFile file;
  Profile profile;
  Course course;
  bool is_start_guessed = false;
  bool is_goal_guessed = false;
  Noise noise;
  SearchLimits limits;

  [[nodiscard]] AnyGame game() const { return make_game(course, profile); }
};

/// Only "level" is required. Throws InputError.
Setup read_setup(const Json& json);

/// Reads the field "seed". Throws InputError.
std::uint64_t seed_in(const Json& json);

/// Spells out every default and guess, so that it means the same whatever they later become.
Json setup_json(const Setup& setup);

inline constexpr std::string_view goal_needed =
    "this level marks no goal, and none can be guessed, so set one";

/// Whether its goal is only a placeholder, which is no use to a search.
bool lacks_goal(const Setup& setup);

/// What plays no part here, although it would in the level's own game.
std::vector<std::string> unmodelled_in(const Setup& setup);

/// What every result says of its physics: {"physics", "frames_per_second"}.
Json physics_fields(const Profile& profile);

Json cell_json(Cell cell);
Json goal_json(const Goal& goal);

/// "2,12"; a finish column is just "201".
std::string cell_text(Cell cell);
std::string goal_text(const Goal& goal);

}  // namespace leeway
