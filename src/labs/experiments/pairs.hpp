#pragma once

#include <optional>
#include <span>
#include <string>

#include "core/base/random.hpp"
#include "games/any_game.hpp"
#include "labs/experiments/experiment.hpp"

namespace leeway {

/// One of an experiment's levels, with its own start and goal, and the physics to play it in.
struct ExperimentLevel {
  std::string name;
  Course course;
  Profile profile;
};

/// Two tiles to stand on, at a distance that the rule allows. Every such pair is as likely as any
/// other. Empty if the level has none, or so few that the tries run out.
std::optional<Course> draw_pair(const ExperimentLevel& played, const PairRule& rule,
                                Random& random);

}  // namespace leeway
