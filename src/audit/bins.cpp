#include "audit/bins.hpp"

namespace leeway {

std::uint8_t platform_phase(const Level& level, Point feet, double seconds) {
  constexpr int stages = 10;
  constexpr int near_tiles = 4;
  std::uint8_t phase = 0;
  double least_gap = near_tiles;
  for (const Mover& mover : level.movers()) {
    const auto [left, right] = std::minmax(mover.from.col, mover.to.col);
    const auto [top, bottom] = std::minmax(mover.from.row, mover.to.row);
    const double gap =
        std::max({left - feet.x, feet.x - right - mover.width, top - feet.y, feet.y - bottom});
    if (gap >= least_gap) continue;
    least_gap = gap;
    phase = 1 + static_cast<int>(stages * seconds / mover.seconds) % stages;
  }
  return phase;
}

std::optional<Cell> footing_of(const Level& level, const Gait& gait, double half_width) {
  if (gait.feet.y != std::floor(gait.feet.y)) return std::nullopt;
  const double reach = half_width - 1.0 / one_tile;
  for (const double offset : {0.0, -reach, reach}) {
    const Cell cell = level.wrapped(
        {static_cast<int>(std::floor(gait.feet.x + offset)), row_of_feet(gait.feet.y)});
    const Tile beneath = level.at({cell.col, cell.row + 1});
    const bool stands = gait.is_airborne ? beneath == Tile::Spring : is_floor(beneath);
    if (stands && level.contains(cell) && !level.blocks(cell)) return cell;
  }
  return std::nullopt;
}

}  // namespace leeway
