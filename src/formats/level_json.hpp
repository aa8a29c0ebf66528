#pragma once

// A level as scenes and requests hold it: {"name", "dialect", "text"}, and "header" if it has one.

#include <string>

#include "base/json.hpp"
#include "formats/level_file.hpp"

namespace leeway {

/// Throws InputError.
LevelFile read_level_json(const Json& level);
Json level_json(const std::string& name, const LevelFile& file);

}  // namespace leeway
