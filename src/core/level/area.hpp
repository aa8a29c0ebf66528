#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "core/level/level.hpp"

namespace leeway {

enum class Presence : std::uint8_t { None, Passed, Stood };

/// The cells of a level that a player's feet have been in.
class Area {
 public:
  Area() = default;
  explicit Area(const Level& level) : width_(level.width()), cells_(level.tiles().size()) {}

  [[nodiscard]] bool is_empty() const { return cells_.empty(); }

  [[nodiscard]] Presence at(Cell cell) const {
    return has(cell) ? cells_[cell.row * width_ + cell.col] : Presence::None;
  }

  /// Ignores a cell outside the level.
  void add(Cell cell, Presence presence) {
    if (has(cell)) cells_[cell.row * width_ + cell.col] = std::max(at(cell), presence);
  }

 private:
  [[nodiscard]] bool has(Cell cell) const {
    return cell.col >= 0 && cell.col < width_ && cell.row >= 0 &&
           cell.row * width_ + cell.col < std::ssize(cells_);
  }

  int width_ = 0;
  std::vector<Presence> cells_;
};

}  // namespace leeway
