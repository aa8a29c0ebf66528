#pragma once

// The commands that answer at once. docs/architecture.md gives their arguments and results.

#include "engine/request.hpp"

namespace leeway {

Json read_level_file(const Request& request);
/// The same for one tidy level in Leeway's format, without the weight of the readers that guess.
Json read_own_level(const Request& request);
/// Each level or its "error". A file that is plainly something else has none, and "skipped".
Json read_all_levels(const Request& request);
Json read_legend_file(const Request& request);
Json convert_level(const Request& request);
Json read_replay_file(const Request& request);
Json read_search_file(const Request& request);
Json read_physics_file(const Request& request);
/// Reads a level, a map, a replay, a profile, a scene or a link, whichever the file holds.
Json read_any_file(const Request& request);
Json write_replay_file(const Request& request);

/// A search's parameters, with its preset and the physics filling in what the user left alone.
Json describe_search(const Request& request);
Json inspect(const Request& request);
Json simulate_replay(const Request& request);
Json draw(const Request& request);

Json make_scene(const Request& request);
Json make_link(const Request& request);
Json open_link(const Request& request);

}  // namespace leeway
