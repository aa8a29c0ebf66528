#pragma once

#include <span>

#include "io/maps/map_level.hpp"
#include "io/text/level_file.hpp"

namespace leeway {

/// A map level as a level in Leeway's own dialect, whose caveats say what was approximated.
/// Throws InputError.
LevelFile flatten(const MapLevel& map_level, std::span<const Meaning> meanings);

}  // namespace leeway
