#pragma once

#include "core/json/json.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Adds a file's plays of the setup's level to the "source": a replay, an exported library, a level
/// with a path drawn on it, or a heat map. Gives {"source", "added", "warnings"}.
Json read_plays(const Request& request);

/// The "heat_map" as a file's `text`.
Json write_heat(const Request& request);

/// The warmth of each tile in the form that `draw` takes, and the similarity of some "routes".
Json describe_heat(const Request& request);

}  // namespace leeway
