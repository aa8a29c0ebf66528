#include "analysis/audit/bins.hpp"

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

}  // namespace leeway
