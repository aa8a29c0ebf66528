#pragma once

#include "io/maps/companions.hpp"
#include "io/maps/map.hpp"

namespace leeway {

/// A map in Tiled's JSON, as one room. Throws InputError.
Map read_tiled(const Json& json, Companions& companions);

}  // namespace leeway
