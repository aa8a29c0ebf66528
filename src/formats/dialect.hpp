#pragma once

#include <optional>
#include <span>
#include <string_view>

#include "level/entities.hpp"

namespace leeway {

/// The characters that stand for one kind of tile, or of enemy.
struct LegendEntry {
  std::string_view characters;
  Tile tile = Tile::Air;
  std::optional<EntityKind> enemy;
  bool has_wings = false;
  /// The character draws a whole pipe or cannon, and only its top has the enemy.
  bool is_column = false;
};

/// A way of writing levels as text, one character a tile.
struct Dialect {
  std::string_view name;
  std::string_view label;
  std::string_view default_physics;
  char air = '-';
  /// Drawn over the tiles to show a route. It is read as air.
  char path_mark = 0;
  /// Where the player starts, and the tile to reach. Both are read as air.
  char start_mark = 0;
  char goal_mark = 0;
  /// A finish column, which counts at any height.
  char finish_mark = 0;
  /// Its files open with the lines that level_header.hpp reads.
  bool has_header = false;
  bool is_top_down = false;
  std::span<const LegendEntry> legend;

  /// Null for a character that the dialect does not know.
  [[nodiscard]] const LegendEntry* entry_for(char32_t character) const;
};

std::span<const Dialect> all_dialects();

/// The dialect that a header names or, without one, that knows the most characters in the lines
/// that could be its rows.
const Dialect& likeliest_dialect(std::string_view text);

/// Throws InputError, listing the dialects that exist.
const Dialect& find_dialect(std::string_view name);

}  // namespace leeway
