#pragma once

#include <algorithm>
#include <cstdint>

#include "core/base/geometry.hpp"
#include "core/level/course.hpp"
#include "games/profile.hpp"

namespace leeway {

/// Where a platformer's goal is, for the centre of a body.
class Finish {
 public:
  /// How near to its standing place in a goal tile the body must come.
  static constexpr Fixed radius = one_tile / 2;

  Finish(const Goal& goal, const Profile& profile)
      : is_tile_(goal.row.has_value()),
        x_(edge_of(goal.col) + (is_tile_ ? one_tile / 2 : 0)),
        y_(edge_of(goal.row.value_or(0) + 1) - profile.body_height / 2),
        in_px_{.x = profile.to_px(x_), .y = profile.to_px(y_)} {}

  [[nodiscard]] bool is_tile() const { return is_tile_; }
  /// The standing place in a goal tile, or the left edge of a finish column.
  [[nodiscard]] Fixed x() const { return x_; }
  [[nodiscard]] Fixed y() const { return y_; }

  [[nodiscard]] bool is_reached(Fixed x, Fixed y) const {
    if (!is_tile_) return x >= x_;
    const std::int64_t dx = x - x_;
    const std::int64_t dy = y - y_;
    return dx * dx + dy * dy <= std::int64_t{radius} * radius;
  }

  /// Whether a body that keeps between these two might reach it.
  [[nodiscard]] bool is_between(Fixed left, Fixed right) const {
    return is_tile_ ? left <= x_ + radius && right >= x_ - radius : right >= x_;
  }

  /// In pixels.
  [[nodiscard]] Point offset_from(Point from) const {
    if (!is_tile_) return {.x = std::max(0.0, in_px_.x - from.x)};
    return {.x = in_px_.x - from.x, .y = in_px_.y - from.y};
  }

  /// The frames that a body at this speed needs to come level with the goal.
  [[nodiscard]] int frames_across(Fixed x, Fixed speed) const {
    return frames_to_cover(is_tile_ ? std::max(x_ - x, x - x_) - radius : x_ - x, speed);
  }

  static int frames_to_cover(Fixed length, Fixed speed) {
    return length > 0 ? (length + speed - 1) / speed : 0;
  }

 private:
  bool is_tile_;
  Fixed x_;
  Fixed y_;
  Point in_px_;
};

}  // namespace leeway
