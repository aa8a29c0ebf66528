#pragma once

#include <cstdint>

namespace leeway {

/// What a cell holds. The solid kinds differ only in how they are drawn.
/// shaders/tiles.frag knows these numbers.
enum class Tile : std::uint8_t {
  Air = 0,
  Coin = 1,
  /// Where an enemy starts. It is air to a physics without enemies.
  Enemy = 2,
  /// Costly ground in the top-down game.
  Mud = 3,
  Water = 4,

  Ground = 16,
  Brick = 17,
  PrizeBlock = 18,
  Pipe = 19,
  Cannon = 20,
};

constexpr bool is_solid(Tile tile) {
  return tile >= Tile::Ground;
}

/// A column and row, counted from 0 at the top left.
struct Cell {
  int col = 0;
  int row = 0;

  bool operator==(const Cell&) const = default;
};

}  // namespace leeway
