#pragma once

// The options of heat maps, the coin hunt, the runner and imitation.

#include <CLI/CLI.hpp>

#include "cli/options.hpp"

namespace leeway {

void add_heat_options(CLI::App& command, Options& options);

/// These three take a command that has the common options.
void describe_heat_command(CLI::App& heat, Options& options);
void describe_hunt_command(CLI::App& hunt, Options& options);
void describe_imitate_command(CLI::App& imitate, Options& options);

void add_runner_commands(CLI::App& app, Options& options);
void add_training_commands(CLI::App& app, Options& options);

}  // namespace leeway
