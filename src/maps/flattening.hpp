#pragma once

#include <span>

#include "formats/level_file.hpp"
#include "maps/sheet.hpp"

namespace leeway {

/// A sheet as a level in Leeway's own dialect, whose caveats say what was approximated.
/// Throws InputError.
LevelFile flatten(const Sheet& sheet, std::span<const Meaning> meanings);

}  // namespace leeway
