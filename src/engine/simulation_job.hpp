#pragma once

#include <memory>

#include "engine/job.hpp"
#include "engine/request.hpp"

namespace leeway {

/// Has the simulated player named by "style" make some "plays" of the setup's course or, with
/// "hunts", of the coin hunt on its map. Gives {"source", "finished"}.
std::unique_ptr<Job> start_simulated_plays(const Request& request);

/// "Simulated climber"
std::string simulated_name(std::string_view style);

/// A name from a file, which is made to say so if its plays were simulated.
std::string honest_name(const Json& source);

}  // namespace leeway
