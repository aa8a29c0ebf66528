#pragma once

// What a run collects on its way. Coins change nothing in play, so no state holds them; they are
// counted when a run is replayed.

#include <ankerl/unordered_dense.h>

#include <concepts>
#include <vector>

#include "games/full_platformer.hpp"
#include "games/playthrough.hpp"

namespace leeway {

struct TakenCoin {
  Cell cell;
  /// It is gone after this many frames.
  int frame = 0;
};

/// Visits the cell of each coin that a body overlaps.
template <Game G>
void for_each_coin_touched(const G& game, const typename G::State& state, auto visit) {
  const Level& level = *game.course().level;
  const Profile& profile = game.profile();
  const Point centre = position_in_tiles(game, state);
  const auto fixed = [](double tiles) { return static_cast<Fixed>(tiles * one_tile); };
  const Box body = Box::standing(fixed(centre.x), fixed(centre.y) + profile.body_height / 2,
                                 profile.body_width, profile.body_height);
  body.for_each_cell([&](Cell touched) {
    const Cell cell = level.wrapped(touched);
    if (level.at(cell) == Tile::Coin) visit(cell);
  });
}

class CoinCounter {
 public:
  template <Game G>
  void collect(const G& game, const G::State& state, int frame) {
    for_each_coin_touched(game, state, [&](Cell cell) {
      if (taken_.insert(cell).second) coins_.push_back({cell, frame});
    });
  }

  /// In the order taken.
  [[nodiscard]] const std::vector<TakenCoin>& coins() const { return coins_; }

 private:
  ankerl::unordered_dense::set<Cell, BytesHash> taken_;
  std::vector<TakenCoin> coins_;
};

struct Tally {
  Ending ending;
  std::vector<TakenCoin> coins;
  bool has_overflowed = false;
};

/// Whether some enemies have been left out, because too many were awake at once.
template <Game G>
bool has_overflowed(const Playthrough<G>& run) {
  if constexpr (std::same_as<G, FullPlatformer>) return run.state().enemies.has_overflowed != 0;
  return false;
}

/// The same for a whole replay, for less than the price of a tally.
template <Game G>
bool overflows(const G& game, const Replay& replay, int frame_limit) {
  Playthrough<G> run(game);  // NOLINT(misc-const-correctness): only one game has enemies to play.
  if constexpr (std::same_as<G, FullPlatformer>) {
    run.play(replay, frame_limit);
    run.run_until(frame_limit);
  }
  return has_overflowed(run);
}

template <Game G>
Tally take_tally(const G& game, const Replay& replay, int frame_limit) {
  Playthrough<G> run(game);
  CoinCounter purse;
  const auto collect = [&](const G::State& state) { purse.collect(game, state, run.frame()); };
  for (const Input& input : replay) {
    run.run_until(std::min(input.frame, frame_limit), collect);
    if (run.is_over() || input.frame >= frame_limit) break;
    run.apply(input.action);
  }
  run.run_until(frame_limit, collect);
  return {.ending = run.ending(), .coins = purse.coins(), .has_overflowed = has_overflowed(run)};
}

}  // namespace leeway
