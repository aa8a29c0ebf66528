#pragma once

// The plays that imitators learn from. Each is {"course", "inputs", "frames"}, as the library's
// are.

#include <memory>
#include <vector>

#include "engine/job.hpp"
#include "engine/request.hpp"
#include "labs/imitation/demonstration.hpp"

namespace leeway {

/// Reads the field "plays", which may not be empty. Throws InputError.
std::vector<Demonstration> read_demonstrations(const Json& request);

/// Of some "plays", newest first, picks those worth learning from that share the commonest physics.
/// Gives "usable" and "needed" and, if there are enough, the "physics", the indexes of those for
/// "training" and "held_out", and whether the latter are on "unseen_levels".
Json select_plays(const Request& request);

/// Has the simulated player of a "style" make some "plays", each on a new level of the runner's.
/// Another "batch" under the same seed has other levels.
std::unique_ptr<Job> start_demonstrating(const Request& request);

}  // namespace leeway
