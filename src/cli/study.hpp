#pragma once

#include "cli/commands.hpp"

namespace leeway {

/// `leeway study`: Tables 3 and 4 of Ortega and others for the simulated players, and how well each
/// player's model matches the others.
Report study_imitation(const Options& options);

}  // namespace leeway
