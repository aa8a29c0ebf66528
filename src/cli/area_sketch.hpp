#pragma once

#include <string>

#include "core/json/json.hpp"

namespace leeway {

/// The level around the place where a failed "solve" got stuck, in plain characters, with a key.
/// Empty if the result has no area.
std::string sketch_area(const Json& result, const Json& level);

}  // namespace leeway
