#include "core/level/sight.hpp"

#include <cmath>

#include "core/level/tile_values.hpp"

namespace leeway {
namespace {

/// Of half the field of view, which is 110°.
constexpr double cone_cosine = 0.5736;
/// In tiles. It takes in the eight around wherever the body is in its own.
constexpr double arms_reach = 2.15;
/// Of the angle turned in a frame: about 10°.
constexpr double turn_cosine = 0.985;
constexpr double turn_sine = 0.172;

Cell cell_at(Point point) {
  return {static_cast<int>(std::floor(point.x)), static_cast<int>(std::floor(point.y))};
}

/// Walks from border to border along the line to a cell's middle.
bool is_line_clear(const Level& level, Point eye, Cell target) {
  const Point line{middle_of(target).x - eye.x, middle_of(target).y - eye.y};
  const Cell step{line.x < 0 ? -1 : 1, line.y < 0 ? -1 : 1};
  for (Cell cell = cell_at(eye); cell != target;) {
    if (level.blocks(cell)) return false;
    const double to_side = std::abs(cell.col + (step.col > 0 ? 1 : 0) - eye.x);
    const double to_end = std::abs(cell.row + (step.row > 0 ? 1 : 0) - eye.y);
    const bool crosses_side = to_side * std::abs(line.y) < to_end * std::abs(line.x);
    if (cell.row == target.row || (cell.col != target.col && crosses_side)) {
      cell.col += step.col;
    } else {
      cell.row += step.row;
    }
  }
  return true;
}

}  // namespace

std::vector<Cell> cells_in_sight(const Level& level, Point eye, Point facing) {
  std::vector<Cell> cells;
  for_each_cell_around(cell_at(eye), sight_range, [&](Cell cell) {
    if (!level.contains(cell) || level.blocks(cell)) return;
    const Point middle = middle_of(cell);
    const double away = distance(eye, middle);
    const double ahead = (middle.x - eye.x) * facing.x + (middle.y - eye.y) * facing.y;
    const bool is_faced =
        away <= arms_reach || (away <= sight_range && ahead >= cone_cosine * away);
    if (!is_faced || !is_line_clear(level, eye, cell)) return;
    cells.push_back(cell);
    // A line to a wall's middle would graze its neighbours, so walls show with the floor.
    for_each_cell_around(cell, 1, [&](Cell near) {
      if (is_solid(level.at(near))) cells.push_back(near);
    });
  });
  return cells;
}

Point turned_toward(Point facing, Point wanted) {
  const double length = distance({}, wanted);
  if (length == 0) return facing;
  if (facing.x * wanted.x + facing.y * wanted.y >= turn_cosine * length) {
    return {wanted.x / length, wanted.y / length};
  }
  const double sine = facing.x * wanted.y - facing.y * wanted.x < 0 ? -turn_sine : turn_sine;
  const Point turned{facing.x * turn_cosine - facing.y * sine,
                     facing.x * sine + facing.y * turn_cosine};
  return {turned.x / distance({}, turned), turned.y / distance({}, turned)};
}

}  // namespace leeway
