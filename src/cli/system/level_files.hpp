#pragma once

#include <string>

#include "engine/levels/level_source.hpp"

namespace leeway {

/// A file's levels. A map's tilesets and rooms are looked for from its folder. Throws InputError.
LevelSource open_levels(const std::string& path, const Reading& reading);

/// Throws NotALevel for a room that its LDtk project, in the folder above, would read anyway.
void refuse_room_of_project(const std::string& path);

}  // namespace leeway
