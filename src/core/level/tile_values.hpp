#pragma once

#include <span>
#include <vector>

#include "core/level/level.hpp"

namespace leeway {

/// A value for each tile of a level.
template <class Value>
class TileValues {
 public:
  /// Every cell starts at `usual`, and those outside the level stay so.
  explicit TileValues(const Level& level, Value usual = {})
      : width_(level.width()),
        height_(level.height()),
        usual_(usual),
        values_(level.tiles().size(), usual) {}

  [[nodiscard]] Value at(Cell cell) const {
    return has(cell) ? values_[cell.row * width_ + cell.col] : usual_;
  }

  void set(Cell cell, Value value) {
    if (has(cell)) values_[cell.row * width_ + cell.col] = value;
  }

  /// Row after row.
  [[nodiscard]] std::span<const Value> all() const { return values_; }

 private:
  [[nodiscard]] bool has(Cell cell) const {
    return cell.col >= 0 && cell.col < width_ && cell.row >= 0 && cell.row < height_;
  }

  int width_;
  int height_;
  Value usual_;
  std::vector<Value> values_;
};

/// Row after row.
void for_each_cell(const Level& level, auto visit) {
  for (int row = 0; row < level.height(); ++row) {
    for (int col = 0; col < level.width(); ++col) visit(Cell{col, row});
  }
}

/// The square of cells within `radius` of one, itself included.
void for_each_cell_around(Cell middle, int radius, auto visit) {
  for (int row = middle.row - radius; row <= middle.row + radius; ++row) {
    for (int col = middle.col - radius; col <= middle.col + radius; ++col) visit(Cell{col, row});
  }
}

/// The cells of a level that are joined to `seed` by their sides, nearest first.
std::vector<Cell> flood(const Level& level, Cell seed, auto admits) {
  TileValues<char> is_taken(level);
  is_taken.set(seed, 1);
  std::vector<Cell> cells{seed};
  for (std::size_t index = 0; index < cells.size(); ++index) {
    for (const Cell side : {Cell{1, 0}, Cell{0, 1}, Cell{-1, 0}, Cell{0, -1}}) {
      const Cell next = cells[index] + side;
      if (!level.contains(next) || is_taken.at(next) != 0 || !admits(next)) continue;
      is_taken.set(next, 1);
      cells.push_back(next);
    }
  }
  return cells;
}

}  // namespace leeway
