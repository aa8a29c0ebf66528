#include "cli/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

#include "cli/files.hpp"
#include "cli/results_folder.hpp"
#include "cli/summaries.hpp"
#include "cli/terminal.hpp"
#include "core/base/text.hpp"
#include "labs/experiments/summary.hpp"
#include "labs/experiments/tuning.hpp"
#include "labs/experiments/wording.hpp"

namespace leeway {
namespace {

/// The first column is set to the left, and the others to the right.
std::string aligned(const TextTable& table) {
  std::vector<int> widths(table.front().size());
  for (const std::vector<std::string>& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      widths[column] = std::max(widths[column], count_characters(row[column]));
    }
  }
  std::string text;
  for (const std::vector<std::string>& row : table) {
    for (std::size_t column = 0; column < row.size(); ++column) {
      const std::string padding(widths[column] - count_characters(row[column]), ' ');
      text += column == 0 ? row[column] + padding : "  " + padding + row[column];
    }
    text += '\n';
  }
  return text;
}

std::string tables_of(const Json& summary) {
  std::string text;
  for (std::size_t level = 0; level < summary.at("by_level").size(); ++level) {
    text += fmt::format("{}\n{}\n", printable(text_field(summary["by_level"][level], "level")),
                        aligned(level_table(summary, level)));
  }
  if (!text.empty() || summary.at("compared") == 0) return text;
  TextTable table = ratio_table(summary, false);
  table.front().emplace_back("ms");
  std::size_t row = 0;
  for (const std::size_t search : ranking_of(summary)) {
    const std::string pointer = fmt::format("/timing/searches/{}/solved_ms/mean", search);
    table[++row].push_back(figure_text(number_at(summary, pointer), 2));
  }
  return aligned(table) +
         "TA inputs, APS inputs a second, TBSA shortest gap, PDD drift and PDF deaths after a "
         "slip,\n"
         "and the route time are relative to the baseline. The best score is 0.\n\n";
}

std::string stage_in_words(const Json& progress) {
  if (progress.at("stage") == "picking") return "picking pairs";
  if (progress.at("stage") == "testing") return "testing on other pairs";
  return fmt::format("generation {} of {}", integer_field(progress, "generation") + 1,
                     integer_field(progress, "generations"));
}

}  // namespace

Report run_experiment(const Options& options) {
  const LoadedExperiment loaded = load_experiment(options);
  const Experiment& experiment = loaded.experiment;
  for (const char* const name : result_file_names) {
    refuse_overwrite(options.out + "/" + name, options.experiment);
  }
  ResultsFolder folder(options.out, loaded);
  const int done = static_cast<int>(folder.trials().size());
  if (done > 0) say("resuming after " + counted(done, "iteration"));

  std::vector<int> iterations(experiment.iterations - done);
  std::ranges::iota(iterations, done);
  const ProgressLine progress;
  run_trials(experiment, loaded.arenas, iterations, options.jobs, [&](const Json& trial) {
    folder.add(trial);
    progress.show(fmt::format("{} of {}", with_commas(std::ssize(folder.trials())),
                              counted(experiment.iterations, "iteration")));
  });

  const Json summary = summarise(experiment, names_of(loaded.levels), folder.trials(), Care::Final);
  folder.finish(summary);
  return {
      .json = summary,
      .summary = fmt::format(
          "{}\n{}\n\n{}Wrote runs.csv, timing.csv, summary.json and report.html to {}\n",
          headline_of(summary), discards_of(summary), tables_of(summary), printable(options.out))};
}

Report run_tuning(const Options& options) {
  const LoadedExperiment loaded = load_experiment(options);
  Tuning tuning(loaded.experiment, {{"generations", value_or_null(options.generations)},
                                    {"iterations", value_or_null(options.iterations)}});
  refuse_overwrite(options.out, options.experiment);
  for (const std::string& path : options.paths) refuse_overwrite(options.out, path);
  check_writable(options.out);

  const ProgressLine progress;
  while (const std::optional<Round> round = tuning.round()) {
    const std::string stage = stage_in_words(tuning.progress());
    std::vector<Trial> trials;
    run_trials(round->experiment, loaded.arenas, round->iterations, options.jobs,
               [&](const Json& trial) {
                 trials.push_back(read_trial(trial));
                 progress.show(
                     fmt::format("{}: {}%", stage, 100 * trials.size() / round->iterations.size()));
               });
    tuning.take(std::move(trials));
  }

  const Json& search = tuning.result().at("search");
  write_file(options.out, search.dump(2) + '\n');
  return {.json = tuning.result(),
          .summary = fmt::format("Tuned: {0}\n{1}\nSaved the preset. Use it with --search {2}\n",
                                 settings_text(search.at("parameters")),
                                 tuning_verdict(tuning.result()), printable(options.out))};
}

}  // namespace leeway
