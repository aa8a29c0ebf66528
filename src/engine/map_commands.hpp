#pragma once

#include "engine/request.hpp"
#include "io/maps/map_file.hpp"

namespace leeway {

/// What a map holds and what each part is taken for, with the mapping that says just that.
Json describe_map(const MapFile& file);

/// The same, with the level at "index" or its "level_error".
Json read_map_file(const Request& request);

/// Where the parts of a map lie: {"parts"} at a "cell", or the "cells" that some "parts" cover.
Json locate_in_map(const Request& request);

Json read_mapping_file(const Request& request);

}  // namespace leeway
