#pragma once

// Each subcommand is defined in the file of its name.

#include <array>

#include "cli/usage/subcommand.hpp"

namespace leeway {

SubcommandPtr inspect_subcommand();
SubcommandPtr solve_subcommand();
SubcommandPtr simulate_subcommand();
SubcommandPtr perturb_subcommand();
SubcommandPtr check_subcommand();
SubcommandPtr rate_subcommand();
SubcommandPtr fit_subcommand();
SubcommandPtr batch_subcommand();
SubcommandPtr audit_subcommand();
SubcommandPtr convert_subcommand();
SubcommandPtr routes_subcommand();
SubcommandPtr heat_subcommand();
SubcommandPtr hunt_subcommand();
SubcommandPtr runner_subcommand();
SubcommandPtr generate_subcommand();
SubcommandPtr train_subcommand();
SubcommandPtr study_subcommand();
SubcommandPtr imitate_subcommand();
SubcommandPtr experiment_subcommand();
SubcommandPtr tune_subcommand();
SubcommandPtr link_subcommand();

/// In the order of the help.
inline auto all_subcommands() {
  return std::array{
      inspect_subcommand(), solve_subcommand(),   simulate_subcommand(),   perturb_subcommand(),
      check_subcommand(),   rate_subcommand(),    fit_subcommand(),        batch_subcommand(),
      audit_subcommand(),   convert_subcommand(), routes_subcommand(),     heat_subcommand(),
      hunt_subcommand(),    runner_subcommand(),  generate_subcommand(),   train_subcommand(),
      study_subcommand(),   imitate_subcommand(), experiment_subcommand(), tune_subcommand(),
      link_subcommand(),
  };
}

}  // namespace leeway
