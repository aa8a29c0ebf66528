#pragma once

// The thesis's A*, as plainly as it can be written: a binary heap, an open-addressing closed set,
// and every child queued. It is the oracle of the tests and the baseline of the benchmark.

#include <cstdint>

#include "support/reference_physics.hpp"

namespace leeway::test {

struct SimpleRules {
  /// What a frame costs in a step with no input, with one, and with one that follows quickly.
  double idle_cost = 1;
  double input_cost = 1;
  double quick_input_cost = 1;
  /// Without its heuristic it is uniform-cost search, which is slow but sure to be optimal.
  bool uses_heuristic = true;
};

inline constexpr SimpleRules comb2_rules{.idle_cost = 0.5, .input_cost = 4, .quick_input_cost = 32};

struct SimpleResult {
  bool is_solved = false;
  Replay inputs;
  int frames = 0;
  std::int64_t expanded = 0;
};

SimpleResult simple_a_star(const ReferencePhysics& physics, SimpleRules rules = {});

}  // namespace leeway::test
