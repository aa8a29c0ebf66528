#include "game/platformer.hpp"

#include <cstdlib>
#include <utility>

namespace leeway {
namespace {

int frames_to_cover(Fixed length, Fixed speed) {
  return length > 0 ? (length + speed - 1) / speed : 0;
}

}  // namespace

Platformer::Platformer(Course course, const Profile& profile)
    : course_(std::move(course)),
      profile_(profile),
      half_width_(profile.body_width / 2),
      half_height_(profile.body_height / 2),
      goal_x_(edge_of(course_.goal.col)) {
  if (course_.goal.row) {
    const State standing = standing_in({course_.goal.col, *course_.goal.row});
    goal_x_ = standing.x;
    goal_y_ = standing.y;
  }
}

Platformer::State Platformer::standing_in(Cell cell) const {
  return {
      .x = edge_of(cell.col) + one_tile / 2,
      .y = edge_of(cell.row + 1) - half_height_,
      .on_ground = level().has_footing(cell),
  };
}

Platformer::State Platformer::start() const {
  return standing_in(course_.start);
}

Point Platformer::position(const State& state) const {
  return {.x = profile_.to_px(state.x), .y = profile_.to_px(state.y)};
}

double Platformer::distance_to_goal(Point from) const {
  const Point goal{.x = profile_.to_px(goal_x_), .y = profile_.to_px(goal_y_)};
  return course_.goal.row ? distance(from, goal) : std::max(0.0, goal.x - from.x);
}

int Platformer::least_frames_to_goal(const State& state) const {
  if (!course_.goal.row) return frames_to_cover(goal_x_ - state.x, profile_.run_speed);
  const Fixed vertical_speed = state.y < goal_y_ ? profile_.max_fall_speed : profile_.jump_speed;
  return std::max(
      frames_to_cover(std::abs(goal_x_ - state.x) - profile_.goal_radius, profile_.run_speed),
      frames_to_cover(std::abs(goal_y_ - state.y) - profile_.goal_radius, vertical_speed));
}

}  // namespace leeway
