#pragma once

// Lets a state hold any number of changed tiles in four bytes. Tiles change in few frames, and
// many states share each set of changes, so the game keeps each set once and a state names it.

#include <ankerl/unordered_dense.h>

#include <string>
#include <vector>

#include "core/level/level.hpp"

namespace leeway {

/// Stands for one set of changed tiles. Equal sets have equal ids, however they came about. Which
/// number a set gets depends on what was simulated before, so ids may only be tested for equality.
enum class EditsId : std::uint32_t { None = 0 };  // NOLINT(performance-enum-size): ids count up.

class TileEdits {
 public:
  /// The level must outlive it.
  explicit TileEdits(const Level& level) : level_(&level), sets_{std::u32string()} {}

  /// Air for a cell outside the level.
  [[nodiscard]] Tile at(EditsId id, Cell cell) const;

  /// The set with one more change, to a cell of the level.
  [[nodiscard]] EditsId with(EditsId id, TileChange change) const;

  /// Row after row.
  [[nodiscard]] std::vector<TileChange> changes(EditsId id) const;

 private:
  const Level* level_;
  /// An id is a place in this list. A set is sorted, and has a word for each change: the cell's
  /// index, and then a byte for the tile.
  mutable ankerl::unordered_dense::set<std::u32string> sets_;
};

}  // namespace leeway
