#pragma once

// Turns the command line and its files into an experiment that is ready to run.

#include <functional>

#include "cli/options.hpp"
#include "engine/laboratory.hpp"

namespace leeway {

struct LoadedExperiment {
  Experiment experiment;
  Json levels;
  std::vector<Arena> arenas;
};

/// Throws InputError for anything wrong with the experiment, the options or a level.
LoadedExperiment load_experiment(const Options& options);

/// Runs iterations on several threads, and hands on each one's trial as JSON, in order.
void run_trials(const Experiment& experiment, std::span<const Arena> arenas,
                std::span<const int> iterations, int threads,
                const std::function<void(const Json&)>& take);

}  // namespace leeway
