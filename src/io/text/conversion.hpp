#pragma once

#include <string>
#include <vector>

#include "io/text/level_file.hpp"

namespace leeway {

struct Conversion {
  /// The level in that dialect.
  std::string text;
  /// What the target dialect could not say.
  Warnings warnings;
};

/// A level as text in any dialect. Throws InputError between a platformer and a top-down map.
Conversion convert(const LevelFile& file, const Dialect& target);

}  // namespace leeway
