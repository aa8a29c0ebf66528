#include "cli/people_options.hpp"

#include "cli/help.hpp"
#include "engine/people_settings.hpp"

namespace leeway {
namespace {

constexpr const char* heat_group = "Heat map";

CLI::Option* add_list(CLI::App& command, const std::string& name, std::vector<std::string>& values,
                      const std::string& help, const std::string& type) {
  return command.add_option(name, values, help)->type_name(type)->allow_extra_args(false);
}

CLI::App& add_runner_command(CLI::App& app, Options& options, const std::string& name,
                             const std::string& summary) {
  CLI::App& command = *app.add_subcommand(name, summary)->group("Commands");
  command.add_option("--seed", options.seed, "Picks every random draw (default: 0)")
      ->type_name("N");
  command
      .add_option("--physics", options.physics,
                  "A physics with enemies, or a profile file (default: springy)")
      ->type_name("NAME|FILE");
  add_list(command, "--set", options.settings, "Change one parameter of the physics; repeatable",
           "KEY=VALUE");
  command.add_option("--jobs", options.jobs)->check(CLI::Range(1, 1024))->group("");
  command.add_flag("--json", options.wants_json, "Print one JSON object, also for bad input");
  return command;
}

}  // namespace

void add_heat_options(CLI::App& command, Options& options) {
  add_list(command, "--heat", options.heat_paths,
           "Plays of the level for a heat map: a replay, an exported library, a VGLC path file, a "
           "heat map, or a folder of those; repeatable",
           "PATH")
      ->group(heat_group);
  add_list(command, "--simulated", options.styles,
           "Add the plays of a simulated player, from those that leeway heat --help lists; "
           "repeatable",
           "STYLE")
      ->group(heat_group);
  command.add_option("--plays", options.plays, option_help(plays_parameter))
      ->type_name("N")
      ->group(heat_group);
}

void describe_heat_command(CLI::App& heat, Options& options) {
  heat.get_option("--search")->description("The search to weight (default: people)");
  heat.get_option("--seed")
      ->description("Picks the simulated players' draws (default: 0)")
      ->group(heat_group);
  heat.add_option("-o,--out", options.text_out, "Save the heat map, as a file for --heat")
      ->type_name("FILE");
  heat.add_option("--svg", options.svg_out, "Draw the heat map, and the routes at 0% and 80%")
      ->type_name("FILE");
  add_heat_options(heat, options);
  add_list(heat, "--against", options.held_out_paths,
           "Measure similarity against these plays instead of the heat map's own; repeatable",
           "PATH")
      ->group(heat_group);
  heat.footer(styles_help());
}

void describe_hunt_command(CLI::App& hunt, Options& options) {
  constexpr const char* group = "Hunts";
  hunt.get_option("LEVEL")->required(false)->description("A top-down map (default: the office)");
  for (const char* const unused : {"--physics", "--goal"}) hunt.get_option(unused)->group("");
  hunt.get_option("--seed")->description("The first hunt's seed (default: 0)")->group(group);
  hunt.add_option("--runs", options.runs, option_help(hunts_parameter))
      ->type_name("N")
      ->group(group);
  add_heat_options(hunt, options);
  hunt.add_option("--heat-weight", options.heat_weight, option_help(hunt_weight_parameter))
      ->type_name("PERCENT")
      ->group(heat_group);
  hunt.footer("Example:\n  leeway hunt --simulated rim-walker");
}

void describe_imitate_command(CLI::App& imitate, Options& options) {
  constexpr const char* group = "Imitation";
  imitate.add_option("--replay-out", options.replay_out, "Save the play as a replay")
      ->type_name("FILE");
  imitate.add_option("--svg", options.svg_out, "Draw the play into an SVG file")->type_name("FILE");
  imitate.add_option("--model", options.model_path, "A model from leeway train, or from the page")
      ->required()
      ->type_name("FILE")
      ->group(group);
  imitate
      .add_option("--method", options.method,
                  "fitted (default), scripting, neuroevolution, backpropagation or baseline")
      ->type_name("NAME")
      ->group(group);
  imitate.get_option("--seed")
      ->description("Picks the fitted player's errors (default: 0)")
      ->group(group);
}

void add_training_commands(CLI::App& app, Options& options) {
  CLI::App& train =
      add_runner_command(app, options, "train", "Learn to imitate a player from their plays");
  CLI::Option* const libraries =
      train.add_option("LIBRARY", options.paths, "Libraries exported from the page")->type_name("");
  CLI::Option* const plays =
      train.add_option("--play", options.play_paths, "A level and a replay of it; repeatable")
          ->type_name("LEVEL REPLAY")
          ->allow_extra_args(false);
  add_list(train, "--simulated", options.styles,
           "Learn from the sprinter, stroller, climber or hopper instead", "STYLE")
      ->expected(1)
      ->excludes(libraries, plays);
  train.get_option("--physics")
      ->description(
          "That of --play's replays (default: their levels'), or of a simulated player (default: "
          "springy)");
  train.add_option("-o,--out", options.text_out, "Save the model")->type_name("FILE");
  train.footer(
      "Example:\n  leeway train --simulated hopper --out hopper.json\n"
      "  leeway imitate level.txt --model hopper.json --svg play.svg");

  CLI::App& study = add_runner_command(app, options, "study",
                                       "Compare the ways to imitate, on every simulated player");
  study.footer(
      "It gives Tables 3 and 4 of Ortega and others, each player being tested on as many new "
      "levels\n"
      "again, and how well each player's model matches the others. It takes some minutes.");
  for (CLI::App* const command : {&train, &study}) {
    command->add_option("--plays", options.plays, option_help(demonstrations_parameter))
        ->type_name("N");
    command->add_option("--effort", options.effort, option_help(effort_parameter))->type_name("X");
  }
}

void add_runner_commands(CLI::App& app, Options& options) {
  CLI::App& runner =
      add_runner_command(app, options, "runner", "Test how the endless runner adapts to an agent");
  CLI::Option* const skill = add_list(
      runner, "--skill", options.skills,
      "The agent's chance at far, high, below, narrow or enemy blocks (default: 1); repeatable",
      "FEATURE=P");
  CLI::Option* const difficulty =
      runner.add_option("--difficulty", options.difficulty, option_help(held_difficulty_parameter))
          ->type_name("D");
  runner
      .add_option("--runs", options.runs, "How many runs (default: 5000, or 20 with --simulated)")
      ->type_name("N");
  CLI::Option* const simulated =
      add_list(runner, "--simulated", options.styles,
               "Have the sprinter, stroller, climber or hopper play the real game", "STYLE")
          ->expected(1)
          ->excludes(skill, difficulty);
  runner.add_flag("--no-warm-up", options.skips_warm_up, "Learn from that player's own runs alone")
      ->needs(simulated);
  runner.footer(runner_help());

  CLI::App& generate =
      add_runner_command(app, options, "generate", "Write levels with the runner's generator");
  generate.footer("Example:\n  leeway generate --seed 7 --blocks 30 --difficulty 0.6 > level.txt");
  generate.add_option("--blocks", options.blocks, option_help(blocks_parameter))->type_name("N");
  generate.add_option("--difficulty", options.difficulty, option_help(level_difficulty_parameter))
      ->type_name("D");
  generate.add_option("--count", options.count, "How many levels, from the seed up (default: 1)")
      ->type_name("N")
      ->check(CLI::Range(1, 2000).description(""));
  generate.add_option("-o,--out", options.text_out, "Write to a file instead of standard output")
      ->type_name("FILE");
}

}  // namespace leeway
