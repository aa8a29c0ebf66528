#pragma once

#include <string>

#include "labs/experiments/summary.hpp"

namespace leeway {

/// One HTML page that needs no other file and runs no script. It has no clock readings, so it is
/// the same on every machine.
std::string report_html(const Experiment& experiment, ExperimentSummary summary);

/// The text of summary.json, which has no clock readings either.
std::string summary_text(ExperimentSummary summary);

}  // namespace leeway
