#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "formats/dialect.hpp"
#include "formats/level_header.hpp"
#include "level/course.hpp"

namespace leeway {

struct LevelFile {
  const Dialect* dialect = nullptr;
  std::shared_ptr<const Level> level;
  /// Just the grid: rows of one width, each ending in a line feed. Scenes store this.
  std::string text;
  LevelHeader header;
  /// Empty unless the file marks them.
  std::optional<Cell> start;
  std::optional<Goal> goal;
  /// What may not have been read as its author meant.
  std::vector<std::string> warnings;
  /// Those of the warnings that are about unknown characters.
  std::vector<std::string> unknown_tiles;
};

/// Reads a file as people really save or paste it. Naming the dialect makes the reader accept any
/// number of unknown characters. Throws InputError.
LevelFile read_level(std::string_view bytes, const std::optional<std::string>& dialect = {});

/// Reads a `LevelFile::text`. It guesses nothing, so a stored level never changes its meaning.
LevelFile read_stored_level(std::string_view text, const Dialect& dialect,
                            const LevelHeader& header = {});

}  // namespace leeway
