#pragma once

#include <variant>
#include <vector>

#include "analysis/playback/ghosts.hpp"
#include "analysis/playback/tally.hpp"
#include "games/any_game.hpp"

namespace leeway {

/// A run of any game that keeps every frame, for whatever shows it or plays it live.
class Run {
 public:
  explicit Run(const AnyGame& game);

  /// Presses and releases whatever it takes to hold just these buttons.
  void hold(Buttons buttons);
  /// Simulates up to `frame`. Stops early at the goal or at death.
  void run_until(int frame);
  void play(const Replay& replay, int frame_limit);
  /// Goes on under the same physics, on a level that has only grown at its right end.
  void continue_on(const AnyGame& game);

  [[nodiscard]] int frames() const { return static_cast<int>(trail_.positions.size()) - 1; }
  /// In tiles.
  [[nodiscard]] const Trail& trail() const { return trail_; }
  /// Half the body's width and height, in tiles.
  [[nodiscard]] Point half_body() const { return half_body_; }
  [[nodiscard]] const std::vector<TakenCoin>& coins() const { return purse_.coins(); }

  /// The exact state after a number of frames, up to the last.
  [[nodiscard]] std::vector<Fact> describe(int frame) const;
  /// The enemies and movers at a time that may lie between frames, or after the last.
  [[nodiscard]] std::vector<Actor> actors(double frame) const;

 private:
  template <Game G>
  struct History {
    G game;
    /// The last state, with the inputs made since.
    G::State next = game.start();
    std::vector<typename G::State> states{next};
  };

  template <class... Games>
  static std::variant<History<Games>...> history_of(const std::variant<Games...>& any_game) {
    const auto begin = []<class G>(const G& game) -> std::variant<History<Games>...> {
      return History<G>{game};
    };
    return std::visit(begin, any_game);
  }

  void apply(Action action);

  decltype(history_of(std::declval<AnyGame>())) history_;
  Trail trail_;
  Point half_body_;
  Buttons held_;
  CoinCounter purse_;
};

/// Where a run is at a time that may lie between frames. After its end it stays put.
/// `wrap_width` is the level's, in the trail's units.
Point position_at(const Trail& trail, double frame, double wrap_width);

}  // namespace leeway
