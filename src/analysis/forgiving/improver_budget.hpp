#pragma once

#include <vector>

#include "games/profile.hpp"

namespace leeway {

/// How hard a polish tries.
struct PolishSettings {
  /// How far past an input its rollouts are watched.
  int horizon_seconds = 0;
  /// The frames by which an input is moved, in the order tried.
  std::vector<int> slides;
};

/// How much work `forgiving` spends on a route.
struct ImproverBudget {
  int most_searches = 0;
  int search_rollouts = 0;
  /// Simulated frames for each tile of the way: in all, and at most in one search.
  double frames_a_tile = 0;
  double search_frames_a_tile = 0;
  /// In the polish after each search.
  int polish_rollouts = 0;
  PolishSettings polish;
};

/// Without momentum, and with a small error, a few short searches find all that many long ones do.
inline ImproverBudget improver_budget(const Profile& profile, double timing_error_ms) {
  if (!profile.facts.has_momentum && timing_error_ms <= 40) {
    return {.most_searches = 8,
            .search_rollouts = 48,
            .frames_a_tile = 700'000,
            .search_frames_a_tile = 30'000,
            .polish_rollouts = 100,
            .polish = {.horizon_seconds = 2, .slides = {1, -1, 3, -3}}};
  }
  return {.most_searches = 24,
          .search_rollouts = 24,
          // A frame with momentum and enemies takes several times as long to simulate.
          .frames_a_tile = profile.has_large_states() ? 250'000.0 : 700'000.0,
          .search_frames_a_tile = 100'000,
          .polish_rollouts = 150,
          .polish = {.horizon_seconds = 3, .slides = {1, -1, 2, -2, 4, -4}}};
}

}  // namespace leeway
