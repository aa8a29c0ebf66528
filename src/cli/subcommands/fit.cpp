#include <fmt/format.h>

#include "cli/loading/playtest.hpp"
#include "cli/loading/setup.hpp"
#include "cli/output/route_text.hpp"
#include "cli/subcommands/list.hpp"
#include "cli/system/ordered_pool.hpp"
#include "cli/system/outputs.hpp"
#include "cli/system/terminal.hpp"
#include "cli/usage/shared_options.hpp"
#include "core/base/text.hpp"
#include "core/json/codec.hpp"

namespace leeway {
namespace {

PeopleFit fit_on_threads(Playtest playtest, int threads) {
  PeopleFitting fitting(std::move(playtest));
  const ProgressLine progress;
  while (const std::optional<People> people = fitting.wanted()) {
    OrderedPool pool(threads);
    for (int level = 0; level < fitting.level_count(); ++level) {
      const auto rate = [&fitting, &people, level] {
        fitting.rate(level, *people);
        return level + 1;
      };
      pool.submit(rate, [&](int rated) {
        progress.show(fmt::format("Trial {}: {} of {} levels", fitting.trials() + 1, rated,
                                  fitting.level_count()));
      });
    }
    pool.finish();
    fitting.end_trial();
  }
  return fitting.result();
}

std::string scores_line(std::string_view label, const ForecastScores& scores) {
  const std::string auc = scores.auc ? fmt::format("; AUC {:.2f}", *scores.auc) : "";
  return labelled(label, fmt::format("{:.0f}% expected to win; Brier score {:.3f}{}",
                                     100 * scores.predicted, scores.brier, auc));
}

std::string fit_text(const PeopleFit& fit) {
  const People& people = fit.people;
  const People usual;
  std::string text =
      fmt::format("Fitted to {} on {}, of which {} won\n", counted(fit.plays, "play"),
                  counted(fit.levels, "level"), with_commas(fit.won));
  text += labelled("Timing error", fmt::format("{:.0f} ms for the median player (built in: {:.0f})",
                                               people.timing_error, usual.timing_error));
  text += labelled("Spread of skill", fmt::format("{:.2f} ({:.2f})", people.spread, usual.spread));
  text += labelled(
      "Lapses", fmt::format("{:.1f}% of moves ({:.1f}%)", 100 * people.lapses, 100 * usual.lapses));
  text += labelled("Oversights", fmt::format("{:.1f} a minute ({:.1f})", 60 * people.oversights,
                                             60 * usual.oversights));
  text += scores_line("Built in", fit.built_in) + scores_line("Fitted", fit.fitted);
  return fit.cross_validated ? text + scores_line("Cross-validated", *fit.cross_validated) : text;
}

class FitCommand : public Subcommand {
 public:
  FitCommand() : Subcommand("fit", "Fit the rating's simulated players to real plays") {
    add_common_options(*this, {.levels = Levels::InQueries});
    constexpr const char* group = "Plays";
    add({"PLAYS", &options.paths, "",
         "Tables of how plays ended, or libraries exported from the page", FileUse::None, group});
    add({"--levels", &sources_.levels_folder, "DIR",
         "Where a table's levels are (default: in the table's folder)"});
    add({"--group", &sources_.group_column, "COLUMN",
         "Cross-validate: foretell the plays of each value of this column by a fit to the rest"});
    add({"--play", &sources_.play_paths, "LEVEL REPLAY", "A level and a replay of it; repeatable"});
    reword("--set", "Change one parameter of the physics", level_group);
    reword("--jobs", "Rate up to N levels at once (default: one a core)", group);
    add_out_option(*this, "Save the fit, as a file for rate --people");
    option("-o,--out").group = output_group;
    footer =
        R"(A table is CSV or TSV with the columns level, outcome (won, died or stopped) and, if it is
known, death_col.

Example:
  leeway fit playtest.csv --levels levels/ --out testers.json
  leeway rate levels/ --people testers.json)";
  }

  ExitStatus run() override {
    load_searches(options, "any");  // Refuses a wrong --set.
    const PeopleFit fit = fit_on_threads(load_playtest(options, sources_), options.jobs);
    warn(fit.warnings);
    if (options.out) write_file(*options.out, to_json_text(fit, 2) + "\n");
    print(to_json(fit), fit_text(fit));
    return ExitStatus::Done;
  }

 private:
  PlaytestOptions sources_;
};

}  // namespace

SubcommandPtr fit_subcommand() {
  return std::make_unique<FitCommand>();
}

}  // namespace leeway
