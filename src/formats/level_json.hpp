#pragma once

// A level as scenes and requests hold it: {"name", "dialect", "text"}, with "header" if it has
// one, and "legend" if its dialect is the user's.

#include <string>

#include "base/json.hpp"
#include "formats/level_file.hpp"

namespace leeway {

/// Throws InputError.
LevelFile read_level_json(const Json& level);
Json level_json(const std::string& name, const LevelFile& file);

}  // namespace leeway
