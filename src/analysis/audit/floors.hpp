#pragma once

#include <optional>
#include <vector>

#include "core/level/level.hpp"
#include "games/reach.hpp"

namespace leeway {

/// The stretches of floor along which a player can walk to and fro.
class Floors {
 public:
  /// The level must outlive it. `half_width` is the body's, in tiles.
  Floors(const Level& level, double half_width);

  /// The cell in which a body stands on a tile. It may lie beside the body's middle.
  [[nodiscard]] std::optional<Cell> footing_of(const Gait& gait) const;

  /// A number above 0, the same for all the cells of one stretch.
  [[nodiscard]] int stretch_of(Cell footing) const {
    return stretches_[footing.row * level_->width() + footing.col];
  }

 private:
  const Level* level_;
  double half_width_;
  std::vector<int> stretches_;
};

}  // namespace leeway
