#include "core/level/region.hpp"

#include <algorithm>

namespace leeway {

Region::Region(const Level& level, Cell seed, int enough_col)
    : width_(level.width()), last_col_(seed.col), inside_(level.tiles().size() + level.width()) {
  std::vector<Cell> frontier{seed};
  while (!frontier.empty() && last_col_ < enough_col) {
    const Cell cell = level.wrapped(frontier.back());
    frontier.pop_back();
    if (cell.row < -1 || cell.row >= level.height() || level.blocks(cell) || contains(cell)) {
      continue;
    }
    inside_[index(cell)] = true;
    last_col_ = std::max(last_col_, cell.col);
    frontier.push_back({cell.col - 1, cell.row});
    frontier.push_back({cell.col + 1, cell.row});
    frontier.push_back({cell.col, cell.row - 1});
    frontier.push_back({cell.col, cell.row + 1});
  }
}

}  // namespace leeway
