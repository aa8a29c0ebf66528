#pragma once

#include <cstdint>

namespace leeway {

/// A length in 1/65,536 of a tile. Physics uses nothing else, so it is exact on every machine.
/// That is 1/1,024 px on 64 px tiles, and the largest level spans under a third of the range.
using Fixed = std::int32_t;

inline constexpr int tile_bits = 16;
inline constexpr Fixed one_tile = Fixed{1} << tile_bits;

/// The column or row that holds a coordinate. Rounds down, also above and left of the level.
constexpr int tile_of(Fixed coordinate) {
  return coordinate >> tile_bits;
}

constexpr double in_tiles(double length) {
  return length / one_tile;
}

/// The left edge of a column, or the top edge of a row.
constexpr Fixed edge_of(int tile) {
  return tile * one_tile;
}

}  // namespace leeway
