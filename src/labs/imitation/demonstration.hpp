#pragma once

// A play to imitate, and the paper's measure of how closely an agent retraces it.

#include <span>
#include <vector>

#include "analysis/player/roadmap.hpp"
#include "labs/imitation/controller.hpp"

namespace leeway {

/// In tiles: the paper's 200 px.
inline constexpr double reset_distance = 12.5;
inline constexpr double best_similarity = 1050;
inline constexpr std::string_view usable_play = "at least 3 seconds and 13 tiles";

struct Traced {
  AnyGame game;
  /// Element n is for after n frames. Places are in tiles.
  std::vector<AnyState> states;
  std::vector<Point> places;
};

/// How an agent kept up with one play.
struct Retracing {
  int resets = 0;
  /// In tiles.
  double mean_distance = 0;
};

/// An agent sets off with the player, and is put in the player's state whenever it is too far from
/// them. A dead one lies still until then. `play(state, on_frame)` must act as `let_play` does.
Retracing retrace(const Traced& player, auto play) {
  const std::size_t last = player.states.size() - 1;
  const int wrap_width = player.game.course().level->wrap_width();
  Retracing retracing;
  std::size_t frame = 0;
  while (frame < last) {
    Point place = player.places[frame];
    bool is_near = true;
    const auto compare = [&] {
      const Point there = player.places[++frame];
      const double apart =
          distance(wrap_width > 0 ? unwrapped(place, there, wrap_width) : place, there);
      retracing.mean_distance += std::min(apart, reset_distance) / static_cast<double>(last);
      is_near = apart <= reset_distance;
      return is_near && frame < last;
    };
    play(player.states[frame], [&](const AnyState& state) {
      place = position_in_tiles(player.game, state);
      return compare();
    });
    for (bool lies_still = is_near && frame < last; lies_still;) lies_still = compare();
    if (!is_near) ++retracing.resets;
  }
  return retracing;
}

class Demonstration {
 public:
  /// Throws InputError for a top-down game.
  Demonstration(const AnyGame& game, const Replay& inputs, int frames);

  [[nodiscard]] int frames() const { return static_cast<int>(traced_.states.size()) - 1; }

  /// Whether it lasts and goes far enough to tell a good imitation from none.
  [[nodiscard]] bool is_telling() const;

  [[nodiscard]] const Traced& traced() const { return traced_; }
  /// Of its course, with every place where the play stood. It is made when first asked for.
  [[nodiscard]] std::shared_ptr<const Roadmap> roadmap() const;

  /// The paper's equation 1, from 0 to 1,050, and higher for a closer imitation: 1,000 times the
  /// share of resets avoided, against an agent that never moves, and up to 50 for keeping close.
  [[nodiscard]] double similarity(const Retracing& retracing) const;

 private:
  Traced traced_;
  mutable std::shared_ptr<const Roadmap> roadmap_;
  int idle_resets_;
};

/// The mean over some plays.
double similarity(std::span<const Demonstration> plays, Controller& controller);

}  // namespace leeway
