#pragma once

// The tags that the roaming agent reads off what it sees: which tiles are doorways, and which room
// each other tile is in. A doorway is a gap of one or two tiles in a wall that parts two rooms.

#include <array>
#include <vector>

#include "core/level/tile_values.hpp"

namespace leeway {

struct Doorway {
  Cell cell;
  /// One step through it, from the first of its rooms toward the second.
  Cell through;
  std::array<int, 2> rooms{};

  [[nodiscard]] bool touches(int room) const { return rooms[0] == room || rooms[1] == room; }
  [[nodiscard]] int beyond(int room) const { return rooms[0] == room ? rooms[1] : rooms[0]; }
  [[nodiscard]] Cell out_of(int room) const {
    return rooms[0] == room ? through : Cell{} - through;
  }
};

class FloorPlan {
 public:
  explicit FloorPlan(const Level& level);

  /// -1 for a wall or a gap in one.
  [[nodiscard]] int room_at(Cell cell) const { return rooms_.at(cell); }
  [[nodiscard]] int room_count() const { return room_count_; }
  /// The largest room.
  [[nodiscard]] int foyer() const { return foyer_; }
  [[nodiscard]] const std::vector<Doorway>& doorways() const { return doorways_; }

 private:
  TileValues<int> rooms_;
  int room_count_ = 0;
  int foyer_ = 0;
  std::vector<Doorway> doorways_;
};

}  // namespace leeway
