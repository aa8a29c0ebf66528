#pragma once

// What tuning minimises: how much a search's routes ask of a player, where COMB2's ask 1.

#include <array>
#include <span>
#include <string_view>

#include "labs/experiments/trial.hpp"

namespace leeway {

/// The places of the searches in each of a tuning's experiments. The candidates come last.
inline constexpr std::size_t plain_place = 0;
inline constexpr std::size_t comb2_place = 1;
inline constexpr std::size_t first_candidate_place = 2;

/// The thesis's five measures, and the route's length.
inline constexpr std::array<std::string_view, 6> burden_keys{
    "total_actions",        "actions_per_second", "shortest_gap_frames",
    "mean_displacement_px", "perturbed_deaths",   "frames"};

struct Burden {
  /// The mean of each of `burden_keys`, over COMB2's.
  std::array<double, burden_keys.size()> ratios{};
  double unsolved_share = 0;

  /// The geometric mean of the five ratios, with the shortest gap's inverted. Dawdling and giving
  /// up would both lower it, so it grows with the pairs left unsolved, and with the routes' length
  /// once that is 5% over COMB2's.
  [[nodiscard]] double loss() const;
};

/// Whether both references solved the pair, and it needs more than one input.
bool is_worth_tuning_on(const Trial& trial);

/// Each trial counts as often as its weight says. Where the search found no route, plain A*'s
/// stands in.
Burden burden_of(std::span<const Trial> trials, std::span<const double> weights, std::size_t place);

}  // namespace leeway
