#pragma once

#include <memory>
#include <vector>

#include "analysis/difficulty/gates.hpp"
#include "analysis/player/roadmap.hpp"

namespace leeway {

/// What players of any skill need of a stretch. It holds no state of a game, so any thread may use
/// it.
struct Groundwork {
  /// The search's route, or its way to the nearest point.
  Replay inputs;
  bool has_route = false;
  std::shared_ptr<const CostToGo> table;
  std::vector<Gate> gates;
  std::shared_ptr<const Roadmap> roadmap;
};

}  // namespace leeway
