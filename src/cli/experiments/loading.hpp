#pragma once

// Turns the command line and its files into an experiment, and runs it.

#include <functional>

#include "cli/usage/subcommand.hpp"
#include "engine/experiments/prepare.hpp"
#include "labs/experiments/trial.hpp"

namespace leeway {

/// Those that `experiment` and `tune` share.
void add_experiment_options(Subcommand& command);

struct LoadedExperiment {
  Experiment experiment;
  std::vector<LevelText> levels;
  /// The same, read.
  std::vector<ExperimentLevel> played;
};

/// `source` is a built-in experiment's name, or a file. Throws InputError for anything wrong with
/// the experiment, the options or a level.
LoadedExperiment load_experiment(const Options& options, const std::string& source,
                                 const std::optional<std::string>& iterations = {});

/// Runs iterations on several threads, and hands on each one's trial, in order.
void run_trials(const Experiment& experiment, std::span<const ExperimentLevel> levels,
                std::span<const int> iterations, int threads,
                const std::function<void(const Trial&)>& take);

}  // namespace leeway
