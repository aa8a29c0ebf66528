#pragma once

#include <optional>
#include <span>
#include <vector>

#include "games/any_game.hpp"

namespace leeway {

struct HeldStep {
  Buttons held;
  int frames = 0;
};

/// The node that some steps lead to from the start.
struct PathEnd {
  std::vector<Fact> facts;
  /// The frames from the input before to the last step's. Empty if that step makes no input.
  std::optional<int> gap;
  /// The gap is then longer than any modifier's window.
  bool is_first_input = false;
};

PathEnd follow_path(const AnyGame& game, std::span<const HeldStep> path);

}  // namespace leeway
