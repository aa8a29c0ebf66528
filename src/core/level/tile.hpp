#pragma once

#include <cstdint>
#include <initializer_list>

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

/// How many times longer than floor a tile takes to cross, in a game seen from above.
constexpr int ground_cost(Tile tile) {
  if (tile == Tile::Water) return 5;
  return tile == Tile::Mud ? 3 : 1;
}

/// Some kinds of tile.
class TileKinds {
 public:
  constexpr TileKinds() = default;
  constexpr TileKinds(std::initializer_list<Tile> tiles) {
    for (const Tile tile : tiles) add(tile);
  }

  constexpr void add(Tile tile) { bits_ |= bit(tile); }
  [[nodiscard]] constexpr bool has(Tile tile) const { return (bits_ & bit(tile)) != 0; }
  [[nodiscard]] constexpr bool is_empty() const { return bits_ == 0; }

 private:
  static constexpr std::uint64_t bit(Tile tile) {
    return std::uint64_t{1} << static_cast<unsigned>(tile);
  }

  std::uint64_t bits_ = 0;
};

/// A column and row, counted from 0 at the top left.
struct Cell {
  int col = 0;
  int row = 0;

  bool operator==(const Cell&) const = default;
  constexpr Cell operator+(Cell offset) const { return {col + offset.col, row + offset.row}; }
  constexpr Cell operator-(Cell offset) const { return {col - offset.col, row - offset.row}; }
};

/// A cell that play has changed, and what it now holds.
struct TileChange {
  Cell cell;
  Tile tile = Tile::Air;

  bool operator==(const TileChange&) const = default;
};

}  // namespace leeway
