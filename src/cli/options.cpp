#include "cli/options.hpp"

#include <fmt/format.h>
#include <sched.h>

#include <CLI/CLI.hpp>

#include "cli/experiment_options.hpp"
#include "cli/help.hpp"
#include "cli/people_options.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/settings.hpp"

namespace leeway {
namespace {

constexpr const char* level_group = "Level";
constexpr const char* search_group = "Search";
constexpr const char* measure_group = "Measures";
constexpr const char* output_group = "Output";
/// Every command accepts the common options, but lists only those that affect it.
constexpr const char* unlisted = "";

/// A cluster's scheduler may allow fewer than the machine has.
int usable_cores() {
  cpu_set_t allowed;
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

struct Traits {
  bool searches = false;
  bool measures = false;
};

bool is_batch(const CLI::App& command) {
  const std::string& name = command.get_name();
  return name == "check" || name == "rate" || name == "batch";
}

void add_level_options(CLI::App& command, Options& options) {
  if (!is_batch(command)) {
    command.add_option("LEVEL", options.level_path, "A level file, or - for standard input")
        ->required()
        ->type_name("");
  } else if (command.get_name() != "batch") {
    command.add_option("PATH", options.paths, "Level files and folders, or - for standard input")
        ->required()
        ->type_name("");
  }
  command.option_defaults()->group(level_group);
  command.add_option("--physics", options.physics, physics_help())->type_name("NAME|FILE");
  command
      .add_option("--start", options.start,
                  "The tile to start in, counted from 0 at the top left (default: the lowest floor "
                  "near the left edge)")
      ->type_name("COL,ROW");
  command
      .add_option("--goal", options.goal,
                  "The tile to reach, or just COL for a finish line at any height (default: the "
                  "last column)")
      ->type_name("COL,ROW");
  command.add_option("--dialect", options.dialect, dialect_help())->type_name("NAME");
  command
      .add_option("--legend", options.legend,
                  "A JSON file that says what each character is, as the VGLC's do")
      ->type_name("FILE");
  command.add_option("--mapping", options.mapping, mapping_help)->type_name("FILE");
  if (!is_batch(command)) {
    command
        .add_option("--index", options.index,
                    "Which level or room of a file that holds several, from 0")
        ->type_name("N");
  }
}

void add_search_options(CLI::App& command, Options& options, const char* group) {
  command.option_defaults()->group(group);
  command
      .add_option(
          "--search", options.searches,
          "A search from the list below, or a JSON file that describes one (default: fastest)")
      ->type_name("NAME|FILE")
      ->allow_extra_args(false);
  command
      .add_option(
          "--set", options.settings,
          "Change one parameter of the search, or of a physics that has a profile file; repeatable")
      ->type_name("KEY=VALUE")
      ->allow_extra_args(false);
  command.add_option("--budget", options.budget, option_help(budget_parameter))->type_name("N");
}

void add_measure_options(CLI::App& command, Options& options, const char* group) {
  command.option_defaults()->group(group);
  command.add_option("--timing-error", options.timing_error, option_help(timing_error_parameter))
      ->type_name("MS");
  command.add_option("--seed", options.seed, option_help(seed_parameter))->type_name("N");
  command
      .add_option("--ghosts", options.ghosts,
                  "The ghosts to draw: noisy (default), shifted or none")
      ->type_name("KIND");
}

CLI::App& add_command(CLI::App& app, Options& options, const std::string& name,
                      const std::string& summary, Traits traits) {
  CLI::App& command = *app.add_subcommand(name, summary)->group("Commands");
  command.footer(traits.searches ? search_help() : "");
  add_level_options(command, options);
  add_search_options(command, options, traits.searches ? search_group : unlisted);
  add_measure_options(command, options, traits.measures ? measure_group : unlisted);
  command.add_option("--jobs", options.jobs, "Run up to N searches at once (default: one a core)")
      ->type_name("N")
      ->check(CLI::Range(1, 1024).description(""))
      ->group(name == "link" || name == "routes" || is_batch(command) ? search_group : unlisted);
  command.option_defaults()->group(output_group);
  command.add_flag("--json", options.wants_json, "Print one JSON object, also for bad input");
  return command;
}

void add_svg_option(CLI::App& command, Options& options) {
  command.add_option("--svg", options.svg_out, "Draw the whole level into an SVG file")
      ->type_name("FILE");
}

void add_guide_option(CLI::App& command, Options& options) {
  command
      .add_option("--guide-out", options.guide_out,
                  "Save the route as a guide in words, or with - add it to the summary")
      ->type_name("FILE");
}

void add_row_options(CLI::App& command, Options& options) {
  command.get_option("--json")->description("Print one JSON object a line, also for bad input");
  CLI::Option* const csv =
      command.add_flag("--csv", options.wants_csv, "Print a line of CSV for each level")
          ->excludes("--json");
  command.add_flag("--no-header", options.omits_header, "Leave out the line of column names")
      ->needs(csv);
}

void add_rate_command(CLI::App& app, Options& options) {
  CLI::App& rate =
      add_command(app, options, "rate", "Rate how hard each level in files and folders is", {});
  constexpr const char* group = "Simulated players";
  rate.get_option("--timing-error")
      ->description("The skill whose rating comes first; expert is 17, and novice 60 (default: 33)")
      ->group(group);
  rate.get_option("--seed")->description("Picks their random draws (default: 0)")->group(group);
  rate.get_option("--budget")
      ->description(fmt::format("The frames that may be simulated for each skill (default: {})",
                                budget_parameter.format(budget_parameter.default_value)))
      ->group(group);
  rate.get_option("--set")->description("Change one parameter of the physics")->group(level_group);
  rate.get_option("--jobs")
      ->description("Rate up to N levels at once (default: one a core)")
      ->group(group);
  rate.add_flag("--one-skill", options.rates_one_skill,
                "Rate only at --timing-error, and not at all three skills too")
      ->group(group);
  rate.add_option("--min-clear", options.min_clear,
                  "Exit with 4 if a level's clear probability is below this, as in 0.25 or 25%")
      ->type_name("P")
      ->group("Thresholds");
  rate.add_option("--min-window", options.min_window,
                  "Exit with 4 if a level's most forgiving route has a shorter timing window")
      ->type_name("MS")
      ->group("Thresholds");
  add_row_options(rate, options);
  rate.footer(rating_help());
}

void add_replay_argument(CLI::App& command, Options& options) {
  command.add_option("REPLAY", options.replay_path, "A replay file, or - for standard input")
      ->required()
      ->type_name("");
}

void add_query_command(CLI::App& app, Options& options) {
  CLI::App& batch =
      add_command(app, options, "batch", "Answer JSON queries, one a line, from standard input",
                  {.searches = true, .measures = true});
  batch.get_option("--search")->description("A search's name, or a JSON file that describes one");
  for (const char* const unused : {"--json", "--ghosts"}) batch.get_option(unused)->group(unlisted);
  batch.footer(query_help());
}

void add_batch_commands(CLI::App& app, Options& options) {
  CLI::App& check = add_command(app, options, "check",
                                "Say of each level in files and folders whether it can be finished",
                                {.searches = true});
  check.get_option("--search")
      ->description(
          "A search from the list below, or a JSON file that describes one (default: any)");
  check.get_option("--seed")
      ->description("For the searches that draw at random (default: 0)")
      ->group(search_group);
  add_row_options(check, options);
  add_rate_command(app, options);
  add_query_command(app, options);
  add_command(app, options, "audit",
              "List pickups that cannot be reached, and places that cannot be left alive", {})
      .add_flag("--strict", options.is_strict, "Exit with 4 if there is any fault");

  CLI::App& convert =
      add_command(app, options, "convert", "Write every level of a file as text", {});
  convert
      .add_option("--to", options.target_dialect, "The dialect to write (default: the file's own)")
      ->type_name("NAME");
  convert.add_option("-o,--out", options.text_out, "Write to a file instead of standard output")
      ->type_name("FILE");
}

void add_routes_command(CLI::App& app, Options& options) {
  CLI::App& routes =
      add_command(app, options, "routes", "Draw a heat map of the routes that many seeds give",
                  {.searches = true});
  routes.get_option("--search")
      ->description(
          "mcts, rrt-astar or rrt-mcts, or a JSON file that describes one (default: rrt-astar)");
  routes.get_option("--seed")->description("The first seed (default: 0)")->group(search_group);
  routes.add_option("--runs", options.runs, option_help(heat_runs_parameter))
      ->type_name("N")
      ->group(search_group);
  add_svg_option(routes, options);
}

void add_link_command(CLI::App& app, Options& options) {
  CLI::App& link = add_command(app, options, "link",
                               "Print a link that opens the level and two routes in the page",
                               {.searches = true, .measures = true});
  link.get_option("--search")
      ->description(
          "A search from the list below, or a JSON file that describes one. Give it twice to "
          "choose both routes; --set changes the first (default: fastest and forgiving)");
  link.add_option("--replay", options.replay_path, "Show a replay as a third route")
      ->type_name("FILE");
  link.add_option("--step", options.step, "Open the Learn tab, with the searches at step N")
      ->type_name("N");
  link.add_option("--caption", options.caption, "Show this text with the scene")->type_name("TEXT");
  link.add_option("--base", options.base_url,
                  fmt::format("Where the page is served (default: {})", options.base_url))
      ->type_name("URL");
  add_heat_options(link, options);
}

void add_commands(CLI::App& app, Options& options) {
  CLI::App& inspect = add_command(app, options, "inspect", "Show how a level file is read", {});
  add_svg_option(inspect, options);
  inspect
      .add_option("--mapping-out", options.mapping_out,
                  "Save what each part of a map was taken for, to correct and give as --mapping")
      ->type_name("FILE");

  CLI::App& solve = add_command(app, options, "solve", "Find one route and measure it",
                                {.searches = true, .measures = true});
  solve.add_option("--replay-out", options.replay_out, "Save the route as a replay")
      ->type_name("FILE");
  solve
      .add_option("--trace-out", options.trace_out,
                  "Save the search as a .trace.json file for Posthoc")
      ->type_name("FILE");
  add_guide_option(solve, options);
  add_svg_option(solve, options);
  add_heat_options(solve, options);

  CLI::App& simulate =
      add_command(app, options, "simulate", "Play a replay and say how it ends", {});
  add_replay_argument(simulate, options);
  simulate
      .add_option("--frames", options.frames,
                  "Stop after N frames (default: 10 seconds after the last input)")
      ->type_name("N");

  CLI::App& perturb = add_command(
      app, options, "perturb", "Measure how much mistiming a replay survives", {.measures = true});
  add_replay_argument(perturb, options);
  add_guide_option(perturb, options);
  add_svg_option(perturb, options);

  add_batch_commands(app, options);
  add_routes_command(app, options);
  describe_heat_command(
      add_command(app, options, "heat",
                  "Pool plays into a heat map, and find routes that follow it", {.searches = true}),
      options);
  describe_hunt_command(
      add_command(app, options, "hunt", "Have agents hunt for coins on a map under fog", {}),
      options);
  add_runner_commands(app, options);
  add_training_commands(app, options);
  describe_imitate_command(
      add_command(app, options, "imitate", "Play a level as a trained model's player would", {}),
      options);
  add_experiment_commands(app, options);

  add_link_command(app, options);
}

[[noreturn]] void refuse_usage(const CLI::App& app, const CLI::ParseError& error) {
  const std::vector<CLI::App*> commands = app.get_subcommands();
  if (!commands.empty()) {
    throw InputError(fmt::format("{}; see leeway {} --help", printable(error.what()),
                                 commands.front()->get_name()));
  }
  const std::vector<std::string> words = app.remaining();
  std::vector<std::string_view> names;
  for (const CLI::App* const command : app.get_subcommands({}))
    names.emplace_back(command->get_name());
  throw InputError(fmt::format(
      "{}; use {}, and see leeway --help",
      words.empty() ? "a command is needed" : "there is no command " + in_quotes(words.front()),
      alternatives(names)));
}

}  // namespace

std::optional<Options> parse_options(int argc, char** argv) {
  Options options{.jobs = usable_cores()};
  CLI::App app("Leeway finds platformer routes that a person can follow, and measures their slack.",
               "leeway");
  const auto formatter = app.get_formatter();
  formatter->column_width(help_indent);
  formatter->right_column_width(help_width - help_indent);
  formatter->enable_footer_formatting(false);
  app.set_help_flag("-h,--help", "Print this help");
  app.set_version_flag("--version", "leeway " LEEWAY_VERSION, "Print the version");
  app.footer(general_help());
  app.require_subcommand(1);
  add_commands(app, options);
  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& request) {
    app.exit(request);
    return std::nullopt;
  } catch (const CLI::ParseError& error) {
    refuse_usage(app, error);
  }
  options.command = app.get_subcommands().front()->get_name();
  return options;
}

}  // namespace leeway
