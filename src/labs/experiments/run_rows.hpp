#pragma once

// The lines of runs.csv and timing.csv: one for each search in each iteration.

#include <string>

#include "labs/experiments/experiment.hpp"
#include "labs/experiments/trial.hpp"

namespace leeway {

std::string runs_header();
std::string runs_lines(const Experiment& experiment, const Trial& trial, const std::string& level);

std::string timing_header();
std::string timing_lines(const Experiment& experiment, const Trial& trial);

}  // namespace leeway
