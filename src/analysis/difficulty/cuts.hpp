#pragma once

// Where a level that runs from left to right can be parted into stretches. Each place is judged by
// the columns near it, so an edit moves only the cuts near it.

#include <span>
#include <vector>

#include "games/any_game.hpp"

namespace leeway {

/// In columns. Players set off a little before a cut, so that they cross it at their usual pace and
/// among enemies that are awake. Those who come to it head for a line a little beyond it.
inline constexpr int run_in = 6;
inline constexpr int run_out = 3;

struct Cut {
  /// Where the players of the stretch after it set off.
  Cell foothold;

  /// The first of that stretch.
  [[nodiscard]] int col() const { return foothold.col + run_in; }
};

/// From left to right, on the calmest ground there is. `way` holds the states of a route. There are
/// none if what happens in one part of the level can matter far away, as with keys or a timer.
std::vector<Cut> cuts_along(const AnyGame& game, std::span<const AnyState> way);

}  // namespace leeway
