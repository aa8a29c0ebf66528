#pragma once

#include <span>

#include "io/maps/sheet.hpp"
#include "io/text/level_file.hpp"

namespace leeway {

/// A sheet as a level in Leeway's own dialect, whose caveats say what was approximated.
/// Throws InputError.
LevelFile flatten(const Sheet& sheet, std::span<const Meaning> meanings);

}  // namespace leeway
