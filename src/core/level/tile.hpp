#pragma once

#include <cstdint>

namespace leeway {

/// What a cell holds. Apart from the spring and the void, the solid kinds differ only in how they
/// are drawn. shaders/tiles.frag knows these numbers.
enum class Tile : std::uint8_t {
  Air = 0,
  Coin = 1,
  /// Costly ground in the top-down game.
  Mud = 3,
  Water = 4,
  /// Solid only from above.
  OneWay = 5,
  /// Solid only from below.
  Hidden = 6,
  Spikes = 7,
  Ladder = 8,
  /// Air through which the file draws a route.
  PathMark = 9,

  Ground = 16,
  Brick = 17,
  PrizeBlock = 18,
  Pipe = 19,
  Cannon = 20,
  Spring = 21,
  /// Outside the rooms of a map. It is a wall, and landing on it is falling into a pit.
  Void = 22,
  Door = 23,
};

constexpr bool is_solid(Tile tile) {
  return tile >= Tile::Ground;
}

/// Whether a body can stand on top of it, in a physics that models every tile.
constexpr bool is_floor(Tile tile) {
  return is_solid(tile) || tile == Tile::OneWay || tile == Tile::Ladder;
}

/// A column and row, counted from 0 at the top left.
struct Cell {
  int col = 0;
  int row = 0;

  bool operator==(const Cell&) const = default;
  constexpr Cell operator+(Cell offset) const { return {col + offset.col, row + offset.row}; }
  constexpr Cell operator-(Cell offset) const { return {col - offset.col, row - offset.row}; }
};

}  // namespace leeway
