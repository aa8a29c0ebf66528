#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/level/level.hpp"

namespace leeway {

/// The open rows that some columns share, around a row. A body that stays within them can touch no
/// tile, so its frames need no test for collisions.
struct Corridor {
  /// The nearest solid rows above and below in any of the columns. Both are the row itself if that
  /// is blocked.
  int ceiling = 0;
  int floor = 0;
  /// Whether every column has that floor.
  bool is_level = true;
};

class Corridors {
 public:
  /// Further from any level than a body gets.
  static constexpr int no_row = 2 * max_level_side;

  explicit Corridors(const Level& level);

  /// As `Level::blocks`.
  [[nodiscard]] bool blocks(Cell cell) const {
    return cell.col < 0 || cell.col >= width_ || row_at(cell.row)[cell.col].floor == cell.row;
  }

  /// Columns past the level's sides are blocked.
  [[nodiscard]] Corridor across(int first_col, int last_col, int row) const {
    if (first_col < 0 || last_col >= width_) return {.ceiling = row, .floor = row};
    const Gap* const gaps = row_at(row);
    Corridor corridor{.ceiling = gaps[first_col].ceiling, .floor = gaps[first_col].floor};
    for (int col = first_col + 1; col <= last_col; ++col) {
      corridor.is_level &= gaps[col].floor == corridor.floor;
      corridor.ceiling = std::max<int>(corridor.ceiling, gaps[col].ceiling);
      corridor.floor = std::min<int>(corridor.floor, gaps[col].floor);
    }
    return corridor;
  }

 private:
  struct Gap {
    std::int16_t ceiling = -no_row;
    std::int16_t floor = no_row;
  };

  [[nodiscard]] const Gap* row_at(int row) const {
    return &gaps_[(std::clamp(row, -1, height_) + 1) * width_];
  }

  int width_;
  int height_;
  /// For each cell, row after row, with one row for all above the level and one for all below.
  std::vector<Gap> gaps_;
};

}  // namespace leeway
