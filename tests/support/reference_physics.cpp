#include "support/reference_physics.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace leeway::test {
namespace {

constexpr int px = 4;
constexpr int tile = 64 * px;
constexpr int half_body = 24 * px;
constexpr int top_speed = 20 * px;
constexpr int gravity = 3;

int tile_at(int coordinate) {
  return coordinate >> 8;
}

/// The centre of a body that has moved into a tile, put back flush against it.
int flush(int centre, int direction) {
  if (direction > 0) return tile_at(centre + half_body - 1) * tile - half_body;
  return (tile_at(centre - half_body) + 1) * tile + half_body;
}

}  // namespace

ReferencePhysics::ReferencePhysics(Course course, std::string_view physics)
    : course_(std::move(course)), run_speed_((physics == "arcade" ? 10 : 5) * px) {}

ReferencePhysics::Body ReferencePhysics::standing_in(Cell cell) const {
  return {.x = cell.col * tile + tile / 2,
          .y = (cell.row + 1) * tile - half_body,
          .on_ground = course_.level->blocks({cell.col, cell.row + 1})};
}

bool ReferencePhysics::overlaps_solid(const Body& body) const {
  for (int row = tile_at(body.y - half_body); row <= tile_at(body.y + half_body - 1); ++row) {
    for (int col = tile_at(body.x - half_body); col <= tile_at(body.x + half_body - 1); ++col) {
      if (course_.level->blocks({col, row})) return true;
    }
  }
  return false;
}

void ReferencePhysics::apply(Body& body, Action action) {
  if (action.button == Button::Left) body.left = action.is_press;
  if (action.button == Button::Right) body.right = action.is_press;
  if (action.button != Button::Jump || body.jump == action.is_press) return;
  body.jump = action.is_press;
  if (body.jump && body.on_ground) body.vy = -top_speed;
  if (!body.jump && body.vy < 0) body.vy = 0;
}

void ReferencePhysics::advance(Body& body) const {
  if (body.left != body.right) {
    const int step = body.right ? run_speed_ : -run_speed_;
    body.x += step;
    if (overlaps_solid(body)) body.x = flush(body.x, step);
  }
  body.vy = static_cast<std::int16_t>(std::min(body.vy + gravity, top_speed));
  body.y += body.vy;
  body.on_ground = false;
  if (overlaps_solid(body)) {
    body.y = flush(body.y, body.vy);
    body.on_ground = body.vy > 0;
    body.vy = 0;
  }
  if (body.y - half_body > course_.level->height() * tile) {
    body.outcome = Outcome::Dead;
  } else if (distance_to_goal(body) <= (course_.goal.row ? 32 * px : 0)) {
    body.outcome = Outcome::Goal;
  }
}

Ending ReferencePhysics::simulate(const Replay& replay, int frame_limit) const {
  Body body = start();
  int frame = 0;
  for (; frame < frame_limit && body.outcome == Outcome::Playing; ++frame) {
    for (const Input& input : replay) {
      if (input.frame == frame) apply(body, input.action);
    }
    advance(body);
  }
  return {
      body.outcome, frame, {static_cast<double>(body.x) / px, static_cast<double>(body.y) / px}};
}

double ReferencePhysics::distance_to_goal(const Body& body) const {
  const Goal& goal = course_.goal;
  if (!goal.row) return std::max(0, goal.col * tile - body.x);
  const Body standing = standing_in({goal.col, *goal.row});
  const double dx = standing.x - body.x;
  const double dy = standing.y - body.y;
  return std::sqrt(dx * dx + dy * dy);
}

double ReferencePhysics::frames_to_goal(const Body& body) const {
  return distance_to_goal(body) / run_speed_;
}

}  // namespace leeway::test
