#include "game/platformer.hpp"

#include <cstdlib>
#include <format>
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
      rules_(std::get<ReferenceRules>(profile.rules)),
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

std::vector<Fact> Platformer::describe(const State& state) const {
  return {
      {"x", std::format("{:.2f} px", profile_.to_px(state.x))},
      {"y", std::format("{:.2f} px", profile_.to_px(state.y))},
      {"vy", std::format("{:.2f} px/frame", profile_.to_px(state.vy))},
      {"is", state.on_ground ? "on the ground" : "in the air"},
      {"holds", buttons_in_words(state.held)},
  };
}

Point Platformer::offset_to_goal(Point from) const {
  const double dx = profile_.to_px(goal_x_) - from.x;
  if (!course_.goal.row) return {.x = std::max(0.0, dx)};
  return {.x = dx, .y = profile_.to_px(goal_y_) - from.y};
}

int Platformer::least_frames_to_goal(const State& state) const {
  if (!course_.goal.row) return frames_to_cover(goal_x_ - state.x, rules_.run_speed);
  const Fixed vertical_speed = state.y < goal_y_ ? rules_.max_fall_speed : rules_.jump_speed;
  return std::max(
      frames_to_cover(std::abs(goal_x_ - state.x) - rules_.goal_radius, rules_.run_speed),
      frames_to_cover(std::abs(goal_y_ - state.y) - rules_.goal_radius, vertical_speed));
}

}  // namespace leeway
