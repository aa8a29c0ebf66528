#pragma once

// Measures a physics by playing it on an endless floor.

#include <utility>
#include <vector>

#include "games/profile/motion.hpp"

namespace leeway {

/// In frames: enough for any run to reach its top speed and any jump to land, unless it is absurd.
inline constexpr int longest_trial = 1200;

inline Level endless_floor(Tile floor) {
  constexpr int width = 16;
  std::vector<Tile> tiles(width, Tile::Air);
  tiles.resize(std::size_t{2} * width, floor);
  return {width, std::move(tiles), {.wraps = true}};
}

/// A body that holds right and run.
class Treadmill {
 public:
  Treadmill(const Level& level, const Mechanics& rules)
      : motion_(level, rules), body_(motion_.standing_in({0, 0})), floor_y_(body_.y) {
    body_.held = {Button::Right, Button::Run};
  }

  [[nodiscard]] const Body& body() const { return body_; }
  [[nodiscard]] double height() const { return static_cast<double>(floor_y_ - body_.y) / one_tile; }

  void tap(Button button) {
    motion_.apply(body_, release(button));
    motion_.apply(body_, press(button));
  }

  void let_go(Button button) { motion_.apply(body_, release(button)); }

  void run_up() {
    for (int frame = 0; frame < longest_trial; ++frame) advance();
  }

  /// Simulates a frame, and returns the tiles that it covered.
  double advance() {
    const Fixed before = body_.x;
    motion_.advance(body_, 0);
    return static_cast<double>(motion_.terrain().nearest_copy(body_.x, before) - before) / one_tile;
  }

 private:
  Motion motion_;
  Body body_;
  Fixed floor_y_;
};

Reach measure_reach(const Mechanics& rules);

}  // namespace leeway
