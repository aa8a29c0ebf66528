#include "cli/imitation.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/files.hpp"
#include "cli/requests.hpp"
#include "cli/summaries.hpp"
#include "cli/terminal.hpp"
#include "cli/timed_job.hpp"
#include "cli/training.hpp"
#include "core/base/decoding.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/job.hpp"
#include "engine/simulation_job.hpp"
#include "labs/imitation/method.hpp"

namespace leeway {
namespace {

Json library_plays(const std::string& path) {
  try {
    const Json library = parse_json(decode_text(read_file(path)), 8'000'000);
    if (field(library, "leeway") != "library") {
      throw InputError("this is not an exported library; give a replay as --play LEVEL REPLAY");
    }
    check_version(library, "library", 1);
    const Json plays(list_field(library, "plays"));
    run_job({{"command", "select_plays"}, {"plays", plays}});  // So that a fault names this file.
    return plays;
  } catch (const InputError& error) {
    throw error.in_file(display_name(path));
  }
}

Json replay_play(Options options, const std::string& level_path, const std::string& replay_path) {
  options.level_path = level_path;
  const Json setup = load_setup(options).setup;
  const Json replay = load_replay(replay_path, setup);
  warn(replay.at("warnings"));
  const Json ending = run_job(request_for("simulate", setup, {{"inputs", replay.at("inputs")}}));
  return {{"course", setup}, {"inputs", replay.at("inputs")}, {"frames", ending.at("frames")}};
}

Json train_on_files(const Options& options) {
  if (options.paths.empty() && options.play_paths.empty()) {
    throw InputError(
        "train needs plays: an exported library, --play LEVEL REPLAY, or --simulated STYLE");
  }
  Json plays = Json::array();
  for (const std::string& path : options.paths) {
    for (const Json& play : library_plays(path)) plays.push_back(play);
  }
  for (const auto& [level, replay] : options.play_paths) {
    plays.push_back(replay_play(options, level, replay));
  }
  return train_on(plays, stem_of(options.text_out.value_or("-"), "Player"), false, options);
}

std::string model_summary(const Json& model) {
  const Json& held_out = model.at("held_out");
  std::string text = fmt::format(
      "{}, trained on {}, and tested on {} more{}:\n\n  {:20}Similarity  Score  Finished\n"
      "  {:20}{:>10}{:7}{:10}\n",
      text_field(model, "name"), counted(model.at("plays"), "play"),
      integer_field(held_out, "plays"),
      held_out.at("unseen_levels") == true ? ", on levels that it had not seen" : "", "",
      "The player", "", integer_field(held_out.at("player"), "score"),
      integer_field(held_out.at("player"), "finished"));
  for (std::size_t method = 0; method < method_names.size(); ++method) {
    const Json& row = field(held_out, method_names.at(method));
    text += fmt::format("  {:20}{:10}{:7}{:10}\n", method_labels.at(method),
                        integer_field(row, "similarity"), integer_field(row, "score"),
                        integer_field(row, "finished"));
  }
  text += "\nSimilarity runs from 0 to 1,050.\nThe fitted player has " +
          settings_text(model.at("fitted")) + ".\nThe script:\n";
  for (const Json& rule : model.at("scripting")) text += "  " + text_field(rule, "words") + "\n";
  return text + "  Otherwise, walk.\n";
}

}  // namespace

Report train_model(const Options& options) {
  if (options.text_out) check_writable(*options.text_out);
  const Json model = options.styles.empty() ? train_on_files(options)
                                            : train_on_simulated(options.styles.front(), options);
  if (options.text_out) write_file(*options.text_out, dump_json(model) + "\n");
  return {.json = model, .summary = model_summary(model)};
}

Report imitate(const Options& options, const Json& setup) {
  const Json model = run_on_file({{"command", "read_model"}}, options.model_path).at("model");
  Json result = run_timed_job(
      request_for("imitate", setup, {{"model", model}, {"method", value_or_null(options.method)}}));
  warn(result.at("warnings"));
  const auto method =
      std::ranges::find(method_names, text_field(result, "method")) - method_names.begin();
  std::string label = method_labels.at(method);
  if (static_cast<Method>(method) != Method::Baseline) label += ", like " + honest_name(model);
  save_route_if_asked(options, setup, label, result.at("inputs"));
  const int lives = result.at("lives");
  const std::string tries = lives > 1 ? fmt::format(", in the best of {} lives", lives) : "";
  return {.json = result,
          .summary = fmt::format("{}{}: score {}.\n{}", label, tries,
                                 with_commas(result.at("score")), simulate_summary(result))};
}

}  // namespace leeway
