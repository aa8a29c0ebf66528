#include "labs/hunt/floor_plan.hpp"

#include <algorithm>

namespace leeway {
namespace {

constexpr int widest_doorway = 2;

bool is_open(const Level& level, Cell cell) {
  return level.contains(cell) && !level.blocks(cell);
}

/// The tiles of the gap that begins at a cell and runs along a wall. Empty if none does.
std::vector<Cell> gap_from(const Level& level, Cell first, Cell along) {
  const Cell through{along.row, along.col};
  const Cell jamb = first - along;
  if (is_open(level, jamb)) return {};
  std::vector<Cell> gap;
  Cell cell = first;
  for (; is_open(level, cell); cell = cell + along) {
    const bool leads_through = is_open(level, cell + through) && is_open(level, cell - through);
    if (!leads_through || gap.size() == widest_doorway) return {};
    gap.push_back(cell);
  }
  // Otherwise it is a stretch of a corridor.
  const auto widens = [&](Cell side) {
    return is_open(level, jamb + side) || is_open(level, cell + side);
  };
  return widens(through) && widens(Cell{} - through) ? gap : std::vector<Cell>();
}

}  // namespace

FloorPlan::FloorPlan(const Level& level) : rooms_(level, -1) {
  TileValues<char> is_gap(level);
  for_each_cell(level, [&](Cell cell) {
    for (const Cell along : {Cell{1, 0}, Cell{0, 1}}) {
      const std::vector<Cell> gap = gap_from(level, cell, along);
      for (const Cell part : gap) is_gap.set(part, 1);
      if (!gap.empty()) doorways_.push_back({.cell = cell, .through = {along.row, along.col}});
    }
  });

  const auto is_in_room = [&](Cell cell) { return is_open(level, cell) && is_gap.at(cell) == 0; };
  std::size_t largest = 0;
  for_each_cell(level, [&](Cell seed) {
    if (!is_in_room(seed) || rooms_.at(seed) >= 0) return;
    const std::vector<Cell> room = flood(level, seed, is_in_room);
    for (const Cell cell : room) rooms_.set(cell, room_count_);
    if (room.size() > largest) foyer_ = room_count_;
    largest = std::max(largest, room.size());
    ++room_count_;
  });

  for (Doorway& door : doorways_) {
    door.rooms = {room_at(door.cell - door.through), room_at(door.cell + door.through)};
  }
  std::erase_if(doorways_, [](const Doorway& door) {
    return door.touches(-1) || door.rooms[0] == door.rooms[1];
  });
}

}  // namespace leeway
