#include "io/text/endpoints.hpp"

#include <algorithm>
#include <functional>
#include <ranges>
#include <vector>

#include "core/base/error.hpp"
#include "core/level/region.hpp"

namespace leeway {
namespace {

/// Wide enough to get past a castle or a thick wall at the left edge.
constexpr int columns_near_edge = 10;
/// Each try is a flood fill, and a very tall level can have thousands of floors.
constexpr int most_floors_tried = 64;

std::vector<Cell> floors_in_column(const Level& level, int col) {
  std::vector<Cell> floors;
  for (int row = 0; row < level.height(); ++row) {
    const Tile beneath = level.at({col, row + 1});
    const bool is_safe = !level.blocks({col, row}) && level.at({col, row}) != Tile::Spikes;
    if (is_safe && is_floor(beneath) && beneath != Tile::Void) floors.push_back({col, row});
  }
  return floors;
}

bool is_bottomless(const Level& level, int col) {
  for (int row = 0; row < level.height(); ++row) {
    if (is_floor(level.at({col, row}))) return false;
  }
  return true;
}

/// The floors of the first few columns that have any. A pit ends them, so that the start never
/// skips the level's first jump.
std::vector<Cell> floors_near_left_edge(const Level& level) {
  std::vector<Cell> floors;
  for (int col = 0; col < level.width(); ++col) {
    if (!floors.empty() &&
        (col >= floors.front().col + columns_near_edge || is_bottomless(level, col))) {
      break;
    }
    std::ranges::copy(floors_in_column(level, col), std::back_inserter(floors));
  }
  return floors;
}

Cell first_floor(const Level& level) {
  std::vector<Cell> floors = floors_near_left_edge(level);
  if (floors.empty())
    throw InputError(ErrorCode::BadEndpoint, "the level has no floor for the player to start on");

  const int outside_col = std::min(floors.front().col + columns_near_edge, level.width() - 2);
  std::ranges::stable_sort(floors, std::greater{}, &Cell::row);
  for (const Cell floor : std::views::take(floors, most_floors_tried)) {
    if (Region(level, floor, outside_col).last_col() >= outside_col) return floor;
  }
  return floors.front();
}

/// The topmost free tile of the first of these columns that has one.
Cell first_free_tile(const Level& level, auto columns) {
  for (const int col : columns) {
    for (int row = 0; row < level.height(); ++row) {
      if (!level.blocks({col, row})) return {col, row};
    }
  }
  throw InputError(ErrorCode::BadEndpoint, "the map has no floor for the player to start on");
}

bool is_climbed(const LevelFile& file) {
  const Level& level = *file.level;
  const bool is_tall = level.height() > 2 * level.width() && level.height() > 32;
  return file.dialect->layout == Layout::Tall || (is_tall && file.dialect->layout != Layout::Rooms);
}

/// From the top down, and in each row from the left.
std::vector<Cell> all_floors(const Level& level) {
  std::vector<Cell> floors;
  for (int col = 0; col < level.width(); ++col) {
    std::ranges::copy(floors_in_column(level, col), std::back_inserter(floors));
  }
  if (floors.empty())
    throw InputError(ErrorCode::BadEndpoint, "the level has no floor for the player to start on");
  std::ranges::stable_sort(floors, {}, &Cell::row);
  return floors;
}

bool is_beside_door(const Level& level, Cell cell) {
  return level.at({cell.col - 1, cell.row}) == Tile::Door ||
         level.at({cell.col + 1, cell.row}) == Tile::Door;
}

Cell foot_of_climb(const Level& level) {
  const std::vector<Cell> floors = all_floors(level);
  return *std::ranges::find(floors, floors.back().row, &Cell::row);
}

/// Beside the top door or, if the upper half has none, on the highest floor that can be got to.
Cell top_of_climb(const Level& level) {
  std::vector<Cell> floors = all_floors(level);
  const auto door =
      std::ranges::find_if(floors, [&](Cell cell) { return is_beside_door(level, cell); });
  if (door != floors.end() && 2 * door->row < level.height()) return *door;
  const Region open(level, foot_of_climb(level));
  return *std::ranges::find_if(floors, [&](Cell cell) { return open.contains(cell); });
}

bool has_floor(const Level& level) {
  return std::ranges::any_of(std::views::iota(0, level.width()),
                             [&](int col) { return !floors_in_column(level, col).empty(); });
}

bool is_closed_on_right(const Level& level) {
  return std::ranges::all_of(std::views::iota(0, level.height()),
                             [&](int row) { return level.blocks({level.width() - 1, row}); });
}

/// The floor furthest to the right of all that are open to the start.
std::optional<Cell> far_end_of_room(const LevelFile& file) {
  const Region open(*file.level, start_of(file));
  std::optional<Cell> end;
  for (const Cell floor : all_floors(*file.level)) {
    if (open.contains(floor) && (!end || floor.col >= end->col)) end = floor;
  }
  return end;
}

}  // namespace

Cell start_of(const LevelFile& file) {
  const Level& level = *file.level;
  if (file.start) return *file.start;
  // A shaft between two rooms of a map has no floor, and nor has a level that is still being drawn.
  if (file.dialect->is_top_down() || (file.dialect->has_header() && !has_floor(level)))
    return first_free_tile(level, std::views::iota(0, level.width()));
  return is_climbed(file) ? foot_of_climb(level) : first_floor(level);
}

Goal goal_of(const LevelFile& file) {
  const Level& level = *file.level;
  if (file.goal) return *file.goal;
  if (file.dialect->has_header() && !has_floor(level)) {
    const Cell cell =
        first_free_tile(level, std::views::reverse(std::views::iota(0, level.width())));
    return {.col = cell.col};
  }
  if (!file.dialect->is_top_down() && (is_climbed(file) || file.dialect->layout == Layout::Rooms)) {
    const Cell cell = is_climbed(file) ? top_of_climb(level)
                                       : std::ranges::max(all_floors(level), {}, &Cell::col);
    return {.col = cell.col, .row = cell.row};
  }
  if (file.dialect->has_header() && is_closed_on_right(level)) {
    if (const std::optional<Cell> end = far_end_of_room(file)) return {end->col, end->row};
  }
  if (!file.dialect->is_top_down()) return {.col = level.width() - 1};
  return {.col =
              first_free_tile(level, std::views::reverse(std::views::iota(0, level.width()))).col};
}

}  // namespace leeway
