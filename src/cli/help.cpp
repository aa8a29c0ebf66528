#include "cli/help.hpp"

#include <fmt/format.h>

#include <ranges>
#include <vector>

#include "analysis/difficulty/style.hpp"
#include "analysis/planning/presets.hpp"
#include "core/base/text.hpp"
#include "engine/laboratory.hpp"
#include "io/text/dialect.hpp"
#include "labs/hunt/walkers.hpp"

namespace leeway {
namespace {

/// A term with its text wrapped beside it, in the columns of the options above.
std::string definition(std::string_view term, std::string_view text) {
  std::string lines = fmt::format("  {:{}}", term, help_indent - 3);
  std::size_t column = help_indent;
  for (const auto piece : std::views::split(text, ' ')) {
    const std::string_view word(piece);
    if (column + word.size() > help_width) {
      lines += '\n' + std::string(help_indent - 1, ' ');
      column = help_indent;
    }
    lines += ' ';
    lines += word;
    column += word.size() + 1;
  }
  return lines + '\n';
}

}  // namespace

std::string general_help() {
  return R"(Examples:
  leeway solve level.txt --search forgiving --svg route.svg --replay-out route.replay
  leeway perturb level.txt route.replay --timing-error 60
  leeway check generated/ --physics mario-ai --json
  leeway rate generated/ --csv
  leeway batch --physics mario-ai < queries.jsonl
  leeway rate maps/ --mapping mapping.json --physics game.json --min-clear 20%
  leeway experiment thesis --levels levels/ --out results/
  leeway solve level.txt --heat replays/ --svg people.svg
  leeway generate --seed 7 --blocks 30 > level.txt
  leeway link level.txt --base https://example.org/leeway/

Exit status:
  0  solved, or done
  1  no_path: proved impossible under this physics
  2  bad_input, or wrong usage
  3  not_found: the search gave up, and the level may still be possible
  4  a level misses a threshold given to rate, or has a fault under audit --strict

Each command has its own --help.)";
}

std::string rating_help() {
  return R"(The rating is the chance to clear a level in one life, with its 95% confidence interval. It comes
from simulated players who see the game, mistime their inputs, react late and correct. They are
not calibrated against people: trust the ranking of levels more than any one figure.)";
}

std::string query_help() {
  return R"(Each query is answered by one line, in order, as soon as it is ready. The options above are
defaults, which a query overrides by the same names:
  {"id": 1, "level": "--------\nXXX--XXX"}
  {"command": "solve", "level": [[2, 2, 2], [0, 0, 0]], "search": "calm", "set": {"acm": 6}}
  {"command": "rate", "file": "level.txt", "timing_error": 60, "start": {"col": 2, "row": 12}}

"command" is check (the default), solve, rate, inspect, simulate, perturb, audit, convert or
generate. An answer has the query's "id", and the fields of that command's --json.)";
}

std::string experiment_help() {
  std::string text = "Experiments:\n";
  for (const Json& file : built_in_experiments()) {
    text += definition(text_field(file, "name"), text_field(file, "about"));
  }
  return text + R"(
A file of your own, in which only "searches" is required:
  {"levels": ["my-levels/"], "physics": "arcade", "iterations": 500,
   "searches": ["plain", "comb2", {"name": "mine", "search": "plain", "parameters": {"acm": 6}}],
   "baseline": "plain", "pairs": {"min_tiles": 8, "max_tiles": 16}, "budget": 400000, "seed": 0}

It writes runs.csv, timing.csv, summary.json and report.html.)";
}

std::string tuning_help() {
  return R"(Differential evolution tunes NOM, ACM, CAM, PCAM and their windows for fewer, better-spaced and
safer inputs than COMB2's. The gain is then measured on pairs that it was not tuned on.)";
}

std::string styles_help() {
  std::string text = "Simulated players, for platformers:\n";
  for (const NamedStyle& style : named_styles) text += definition(style.name, style.about);
  text += "and for top-down maps:\n";
  for (const WalkerStyle& style : walker_styles) text += definition(style.name, style.about);
  return text;
}

std::string runner_help() {
  return R"(In Probst's abstract test an agent clears a block with the mean of its skills at the block's
features, for at most 100 blocks a run. With --simulated, the sighted player plays the real game
instead. Either way the runs are made twice: with the runner adapting, and with fixed chances.

Example:
  leeway runner --skill far=0 --runs 5000)";
}

std::string physics_help() {
  std::vector<std::string_view> names;
  for (const Profile& profile : all_profiles()) names.push_back(profile.name);
  return alternatives(names) +
         "; or a profile file (default: the level's or its dialect's, such as nes for VGLC Mario)";
}

std::string dialect_help() {
  std::vector<std::string_view> names;
  for (const DialectPtr& dialect : all_dialects()) names.push_back(dialect->name);
  return fmt::format("Read the file as {}, however many unknown characters it has",
                     alternatives(names));
}

std::string search_help() {
  std::string text = "Searches (other numbers work too, as in acm-3 or cam-24-4):\n";
  for (const Preset& preset : listed_presets()) text += definition(preset.name, preset.help);
  text += "\nKeys for --set:\n";
  for (const Parameter& parameter : search_parameters()) {
    text += definition(parameter.key, fmt::format("{} Takes {} (default: {}).", parameter.help,
                                                  parameter.accepted_values(),
                                                  parameter.format(parameter.default_value)));
  }
  return text + "\nThe keys of a physics profile work too, as in --set air_jumps=1.\n";
}

std::string option_help(const Parameter& parameter) {
  const std::string_view sentence = parameter.help.substr(0, parameter.help.size() - 1);
  return fmt::format("{} (default: {})", sentence, parameter.format(parameter.default_value));
}

}  // namespace leeway
