#pragma once

// The runner's commands. It keeps nothing between two: the caller holds the chain and the
// scorecard. Each takes a "seed" and an optional "physics".

#include "engine/request.hpp"
#include "games/profile.hpp"

namespace leeway {

/// The request's physics, or else the runner's own. Throws InputError if it does not suit.
Profile runner_profile_in(const Json& request);

/// Judges the "inputs" of a run so far, adds that to the "scorecard" that the run began with, and
/// builds the "chain" on to so many "columns". With "is_over" it ends the run instead.
Json advance_runner(const Request& request);

/// A finite level of some "blocks" and "difficulty", adapted to a "scorecard" if one is given.
Json generate_level(const Request& request);

Json describe_scorecard(const Request& request);

}  // namespace leeway
