#pragma once

#include "games/game.hpp"

namespace leeway {

/// A moment of a planned run.
template <Game G>
struct Stance {
  G::State state;
  int frame = 0;
  int landed_at = 0;
  /// About the last frame in which the body went up.
  int rose_at = 0;
  /// The strides in a row that went nowhere.
  int waits = 0;
  /// The first frame at which each button may change again.
  PerButton<int> free_from{0};
};

}  // namespace leeway
