#include "repair/gap.hpp"

#include <algorithm>

namespace leeway::repair {
namespace {

/// In tiles.
constexpr int widest_gap = 40;
/// How much higher than the feet a brink may be.
constexpr int highest_brink = 4;

/// The floor in a column that is nearest to the level of the feet. The lower wins a tie.
std::optional<Cell> brink_in(const Ground& ground, int col, int feet_row) {
  std::optional<Cell> brink;
  for (int row = std::max(feet_row - highest_brink, 0); row < ground.level().height(); ++row) {
    const bool is_nearer =
        !brink || std::abs(row - feet_row) <= std::abs(brink->row - 1 - feet_row);
    if (is_nearer && ground.is_foothold({col, row})) brink = {col, row + 1};
  }
  return brink;
}

std::optional<Cell> brink_beside(const Ground& ground, Cell feet, int way) {
  for (int col = feet.col + way; std::abs(col - feet.col) <= widest_gap; col += way) {
    if (!ground.level().contains({col, 0})) break;
    if (ground.is_over_peril({col, feet.row})) continue;
    // A wall may have no top within reach.
    return brink_in(ground, col, feet.row).value_or(Cell{col, feet.row + 1});
  }
  return std::nullopt;
}

}  // namespace

std::optional<Gap> gap_at(const Ground& ground, Cell feet) {
  feet.row = std::clamp(feet.row, 0, std::max(ground.level().height() - 2, 0));
  for (const int aside : {0, 1, -1}) {
    const Cell cell{feet.col + aside, feet.row};
    if (!ground.is_over_peril(cell)) continue;
    const std::optional<Cell> left = brink_beside(ground, cell, -1);
    const std::optional<Cell> right = brink_beside(ground, cell, 1);
    if (left && right) return Gap{*left, *right};
    if (left)
      return Gap{*left, {std::min(left->col + widest_gap, ground.level().width()), left->row}};
    if (right) return Gap{{std::max(right->col - widest_gap, -1), right->row}, *right};
  }
  return std::nullopt;
}

}  // namespace leeway::repair
