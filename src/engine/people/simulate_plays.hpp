#pragma once

#include "engine/common/heat_source.hpp"
#include "engine/common/job.hpp"

namespace leeway {

inline constexpr Parameter plays_parameter =
    amount_parameter("plays", "Plays", 20, 1000, "How often each simulated player plays.");

struct SimulatePlaysRequest {
  Setup setup;
  /// A simulated player's name.
  std::string style;
  Setting<plays_parameter, int> plays;
  /// On a top-down map: whether they play the coin hunt, and not the way to the goal.
  bool hunts = false;
};

struct SimulatedSource {
  HeatSource source;
  /// How many plays reached the goal.
  int finished = 0;
};

JobPtr<SimulatedSource> start_simulated_plays(const SimulatePlaysRequest& request);

}  // namespace leeway
