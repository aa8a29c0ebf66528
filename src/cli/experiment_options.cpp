#include "cli/experiment_options.hpp"

#include <CLI/CLI.hpp>

#include "cli/help.hpp"
#include "labs/experiments/tuning.hpp"

namespace leeway {
namespace {

void add_shared_options(CLI::App& command, Options& options) {
  command.group("Commands");
  command
      .add_option("--levels", options.paths,
                  "A folder or file of levels, in place of the experiment's; repeatable")
      ->type_name("PATH");
  command.add_option("--dialect", options.dialect, dialect_help())->type_name("NAME");
  command.add_option("--legend", options.legend, "A JSON file that says what each character is")
      ->type_name("FILE");
  command.add_option("--mapping", options.mapping, mapping_help)->type_name("FILE");
  command
      .add_option("--physics", options.physics,
                  "A physics or a profile file, in place of the experiment's")
      ->type_name("NAME|FILE");
  command
      .add_option("--set", options.settings,
                  "Change one parameter of every search, or of the physics; repeatable")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  command
      .add_option("--budget", options.budget, "The frames that each search may simulate for a pair")
      ->type_name("N");
  command
      .add_option("--timing-error", options.timing_error, "For noisy runs and the forgiving search")
      ->type_name("MS");
  command.add_option("--seed", options.seed, "Picks the pairs, and every other random draw")
      ->type_name("N");
  command
      .add_option("--jobs", options.jobs, "Run up to N iterations at once (default: one a core)")
      ->type_name("N")
      ->check(CLI::Range(1, 1024).description(""));
  command.add_flag("--json", options.wants_json, "Print one JSON object, also for bad input");
}

}  // namespace

void add_experiment_commands(CLI::App& app, Options& options) {
  CLI::App& experiment =
      *app.add_subcommand("experiment", "Compare searches on many starts and goals");
  experiment
      .add_option("NAME|FILE", options.experiment,
                  "An experiment from the list below, or a JSON file")
      ->required()
      ->type_name("");
  experiment
      .add_option("-o,--out", options.out,
                  "The folder for the results. An interrupted experiment resumes from it")
      ->required()
      ->type_name("DIR");
  experiment.add_option("--iterations", options.iterations, "How many pairs to draw")
      ->type_name("N");
  experiment
      .add_option("--search", options.searches, "Add a search, by name or as a file; repeatable")
      ->type_name("NAME|FILE")
      ->allow_extra_args(false);
  add_shared_options(experiment, options);
  experiment.footer(experiment_help());

  CLI::App& tune = *app.add_subcommand("tune", "Find the modifiers that suit some levels best");
  tune.add_option("NAME|FILE", options.experiment,
                  "The experiment whose physics, pairs and budget to use (default: thesis)")
      ->type_name("");
  tune.add_option("-o,--out", options.out, "Save the result here, as a file for --search")
      ->required()
      ->type_name("FILE");
  tune.add_option("--iterations", options.iterations, option_help(tuning_pairs_parameter))
      ->type_name("N");
  tune.add_option("--generations", options.generations, option_help(generations_parameter))
      ->type_name("N");
  add_shared_options(tune, options);
  tune.footer(tuning_help());
}

}  // namespace leeway
