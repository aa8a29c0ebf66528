#pragma once

#include <cstdint>
#include <utility>

#include "analysis/forgiving/prices.hpp"
#include "analysis/hands/hands.hpp"
#include "analysis/playback/variation_player.hpp"
#include "core/base/random.hpp"

namespace leeway {

/// Keeps the best of the routes entered, as judged by noisy runs that none was planned for.
class RouteSelector {
 public:
  /// The game must outlive the selector.
  RouteSelector(const AnyGame& game, Route first, double timing_error_ms, Prices prices)
      : game_(&game), noise_{timing_error_ms, seed}, prices_(prices), winner_(std::move(first)) {}

  [[nodiscard]] const Route& winner() const { return winner_; }
  [[nodiscard]] double winning_chance() const { return winning_.chance; }
  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }

  /// The inputs must reach the goal.
  void enter(const Replay& inputs) {
    if (winning_.chance == 0) winning_ = score(winner_);
    Route route = make_route(*game_, inputs);
    const Score entry = score(route);
    if (std::pair(entry.hurried, entry.cost) >= std::pair(winning_.hurried, winning_.cost)) return;
    winner_ = std::move(route);
    winning_ = entry;
  }

 private:
  static constexpr int runs = 500;
  /// No user can choose this seed, so a route is never measured by the noise that picked it.
  static constexpr std::uint64_t seed = std::uint64_t{1} << 63U;
  /// A search overrates risks, and its prices are set to match. These chances are the true ones.
  static constexpr double price_weight = 0.6;

  struct Score {
    int hurried = 0;
    double cost = 0;
    /// Never 0, so that even two routes which no run finishes can be told apart.
    double chance = 0;
  };

  Score score(const Route& route) {
    const int second = game_->profile().frames_per_second;
    const Variations variations(route, second);
    const std::unique_ptr<VariationPlayer> player = make_variation_player(*game_, route);
    double finishes = 1e-6;
    for (int run = 0; run < runs; ++run) {
      const Ending ending = player->play(variations.noisy(noise_, run));
      const bool has_finished = ending.outcome == Outcome::Goal;
      finishes += has_finished ? 1 : share_of_way(*game_, ending.position) / runs;
    }
    simulated_frames_ += player->work();
    const double price = prices_.second * route.ending.frames / second +
                         prices_.input * static_cast<double>(route.inputs.size());
    return {.hurried = count_hurried(route.inputs, game_->profile()),
            .cost = price_weight * price - portable_log(finishes / runs),
            .chance = finishes / runs};
  }

  const AnyGame* game_;
  Noise noise_;
  Prices prices_;
  Route winner_;
  Score winning_;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
