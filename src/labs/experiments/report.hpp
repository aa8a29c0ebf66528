#pragma once

#include <string>

#include "labs/experiments/experiment.hpp"

namespace leeway {

/// One HTML page that needs no other file and runs no script. It has no clock readings, so it is
/// the same on every machine.
std::string report_html(const Experiment& experiment, Json summary);

}  // namespace leeway
