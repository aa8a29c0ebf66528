#include "games/reference/corridors.hpp"

namespace leeway {

Corridors::Corridors(const Level& level)
    : width_(level.width()), height_(level.height()), gaps_(level.tiles().size() + 2 * width_) {
  const auto gap_at = [&](int col, int row) -> Gap& { return gaps_[(row + 1) * width_ + col]; };
  const auto nearest = [&](int col, int row, std::int16_t beyond) {
    return is_solid(level.at({col, row})) ? static_cast<std::int16_t>(row) : beyond;
  };
  for (int down = 0; down <= height_; ++down) {
    const int up = height_ - 1 - down;
    for (int col = 0; col < width_; ++col) {
      gap_at(col, down).ceiling = nearest(col, down, gap_at(col, down - 1).ceiling);
      gap_at(col, up).floor = nearest(col, up, gap_at(col, up + 1).floor);
    }
  }
}

}  // namespace leeway
