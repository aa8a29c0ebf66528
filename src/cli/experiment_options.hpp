#pragma once

#include <CLI/App.hpp>

#include "cli/options.hpp"

namespace leeway {

/// Adds `experiment` and `tune`, which take many levels and none of the options for a single one.
void add_experiment_commands(CLI::App& app, Options& options);

}  // namespace leeway
