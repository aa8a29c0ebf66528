#pragma once

// Finds the rows of a level among whatever else a saved or pasted text holds: titles, prose,
// Markdown fences, blank lines, indentation and trailing spaces.

#include <string_view>
#include <vector>

#include "base/error.hpp"
#include "formats/dialect.hpp"

namespace leeway {

struct GridRow {
  std::string_view text;
  /// Where `text` begins in the file.
  TextPlace place;
  /// In characters.
  int width = 0;
};

struct Grid {
  std::vector<GridRow> rows;
  /// The level never uses the dialect's air character, so its spaces are air.
  bool has_spaces_for_air = false;
};

/// The rows point into `text`. There are none if nothing in it looks like a level.
/// Throws InputError if the text holds several grids, or one that is over a limit.
Grid find_grid(std::string_view text, const Dialect& dialect);

}  // namespace leeway
