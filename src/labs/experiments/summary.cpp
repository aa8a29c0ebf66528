#include "labs/experiments/summary.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/planning/search_json.hpp"

namespace leeway {
namespace {

using Trials = std::vector<const Trial*>;
using Series = std::vector<double>;

constexpr int summary_version = 1;
constexpr std::uint64_t bootstrap_stream = std::uint64_t{1} << 45U;

Trials trials_where(std::span<const Trial> trials, auto is_wanted) {
  Trials wanted;
  for (const Trial& trial : trials) {
    if (is_wanted(trial)) wanted.push_back(&trial);
  }
  return wanted;
}

Series series_of(const Trials& trials, std::size_t search, auto value_of) {
  Series values;
  for (const Trial* const trial : trials) values.push_back(value_of(trial->runs[search]));
  return values;
}

Series series_of_key(const Trials& trials, std::size_t search, std::string_view key) {
  return series_of(trials, search, [&](const TrialRun& run) { return compared_value(run, key); });
}

Json completion_rate(const Trials& trials, std::size_t search) {
  return number_json(mean_of(series_of(trials, search, std::mem_fn(&TrialRun::is_solved))));
}

Json spread_json(const Series& values) {
  return {{"mean", number_json(mean_of(values))}, {"deviation", number_json(deviation_of(values))}};
}

Json discards_json(std::span<const Trial> trials) {
  Json counts = Json::object();
  for (std::size_t reason = 1; reason < discard_names.size(); ++reason) {
    counts[discard_names.at(reason)] =
        std::ranges::count(trials, static_cast<Discard>(reason), &Trial::discard);
  }
  return counts;
}

Json gap_bins(const Trials& kept, std::size_t search) {
  std::array<int, gap_bin_tops_ms.size() + 1> counts{};
  for (const Trial* const trial : kept) {
    const TrialRun& run = trial->runs[search];
    const double gap = run.figure("shortest_gap_frames");
    if (std::isnan(gap)) continue;
    const double gap_ms = std::round(1000 * gap * run.figure("seconds") / run.figure("frames"));
    ++counts.at(std::ranges::count_if(gap_bin_tops_ms, [&](int top) { return gap_ms > top; }));
  }
  return counts;
}

void add_ratios(Json& search, std::span<const Ratio> ratios) {
  const std::vector<std::string_view> keys = compared_keys();
  for (std::size_t index = 0; index < keys.size(); ++index) {
    const auto& [mean, relative, bounds] = ratios[index];
    search["mean"][keys[index]] = number_json(mean);
    search["relative"][keys[index]] = number_json(relative);
    search["interval"][keys[index]] = {{"low", number_json(bounds.low)},
                                       {"high", number_json(bounds.high)}};
  }
}

/// One value for each search.
Series across(const Json& searches, const std::string& pointer) {
  Series values;
  for (const Json& search : searches) values.push_back(number_at(search, pointer));
  return values;
}

/// Section 5.2: each measure is scaled from 0 for the best search to 1 for the worst.
void add_scores(Json& searches) {
  std::vector<Series> shares(searches.size());
  const Series deaths = across(searches, "/mean/perturbed_deaths");
  for (const ScoredMeasure& measure : scored_measures) {
    Series means = across(searches, "/mean/" + std::string(measure.key));
    for (std::size_t search = 0; search < means.size(); ++search) {
      if (measure.is_more_better) means[search] = -means[search];
      // A search whose ghosts never die has no PDF, but is the best at it.
      if (measure.key == pdf_key && deaths[search] == 0) means[search] = 0;
    }
    const Series scaled = normalised(means);
    for (std::size_t search = 0; search < means.size(); ++search) {
      searches[search]["normalised"][measure.key] = number_json(scaled[search]);
      shares[search].push_back(scaled[search]);
    }
  }
  for (std::size_t search = 0; search < shares.size(); ++search) {
    searches[search]["score"] = number_json(mean_of(shares[search]));
  }
}

Json correlations(const Json& searches, std::span<const std::string> pointers) {
  Json keys = Json::array();
  Json matrix = Json::array();
  for (const std::string& pointer : pointers) {
    keys.push_back(pointer.substr(pointer.rfind('/') + 1));
    Json row = Json::array();
    for (const std::string& other : pointers) {
      row.push_back(
          number_json(correlation_of(across(searches, pointer), across(searches, other))));
    }
    matrix.push_back(std::move(row));
  }
  return {{"keys", keys}, {"matrix", matrix}};
}

Json correlations_json(const Json& searches) {
  std::vector<std::string> scored;
  scored.reserve(scored_measures.size() + 1);
  for (const ScoredMeasure& measure : scored_measures) {
    scored.push_back("/normalised/" + std::string(measure.key));
  }
  scored.emplace_back("/score");
  const std::vector<std::string> effort{"/completion_rate", "/mean/expanded",
                                        "/mean/simulated_frames"};
  return {{"measures", correlations(searches, scored)}, {"effort", correlations(searches, effort)}};
}

Json searches_json(const Experiment& experiment, const Trials& drawn, const Trials& kept,
                   Care care) {
  const std::size_t count = experiment.searches.size();
  // A very large experiment takes fewer, and its intervals are narrow anyway.
  const auto affordable = static_cast<int>(50'000'000 / (kept.size() * count + 1));
  const int resamples = care == Care::Draft ? 80 : std::min(affordable, 1000);
  const auto ratios = compare(kept, count, experiment.baseline, resamples,
                              Random(experiment.noise.seed, bootstrap_stream));
  Json searches = Json::array();
  for (std::size_t index = 0; index < count; ++index) {
    const NamedSearch& named = experiment.searches[index];
    Json search{{"name", named.name},
                {"search", search_json(experiment.choice_of(named))},
                {"budget", experiment.budget_of(named)},
                {"score", nullptr},
                {"completion_rate", completion_rate(drawn, index)},
                {"shortest_gap_bins", gap_bins(kept, index)}};
    add_ratios(search, ratios[index]);
    searches.push_back(std::move(search));
  }
  add_scores(searches);
  return searches;
}

/// As in Tremblay's Table 1, a route's figures are over the runs that found one.
Json level_results(const Experiment& experiment, const Trials& trials) {
  Json searches = Json::array();
  for (std::size_t index = 0; index < experiment.searches.size(); ++index) {
    Json search{{"name", experiment.searches[index].name},
                {"completion_rate", completion_rate(trials, index)}};
    for (const char* key : {"frames", "total_actions", "expanded"}) {
      search[key] = spread_json(series_of_key(trials, index, key));
    }
    searches.push_back(std::move(search));
  }
  return searches;
}

Json timing_json(const Experiment& experiment, const Trials& searched, const Trials& kept) {
  const auto if_solved = [](const TrialRun& run) {
    return run.is_solved() ? run.milliseconds : no_value;
  };
  Json searches = Json::array();
  for (std::size_t index = 0; index < experiment.searches.size(); ++index) {
    searches.push_back(
        {{"name", experiment.searches[index].name},
         {"all_ms", spread_json(series_of(searched, index, std::mem_fn(&TrialRun::milliseconds)))},
         {"solved_ms", spread_json(series_of(kept, index, if_solved))}});
  }
  return searches;
}

Json physics_name(const Json& physics) {
  return physics.is_object() ? physics.at("name") : physics;
}

}  // namespace

Json summarise(const Experiment& experiment, std::span<const std::string> level_names,
               std::span<const Trial> trials, Care care) {
  const Trials drawn =
      trials_where(trials, [](const Trial& trial) { return trial.discard != Discard::NoPair; });
  const Trials searched = trials_where(trials, [](const Trial& trial) {
    return trial.discard != Discard::NoPair && trial.discard != Discard::Impossible;
  });
  const Trials kept =
      trials_where(trials, [](const Trial& trial) { return trial.discard == Discard::None; });
  // Even where nothing is discarded, means over different pairs must not be set against each other.
  const Trials compared = trials_where(trials, [](const Trial& trial) {
    return trial.discard == Discard::None && std::ranges::all_of(trial.runs, &TrialRun::is_solved);
  });
  const Json searches = searches_json(experiment, drawn, compared, care);
  Json summary{{"leeway", "experiment-summary"},
               {"version", summary_version},
               {"name", experiment.name},
               {"physics", physics_name(experiment.physics)},
               {"levels", level_names},
               {"seed", experiment.noise.seed},
               {"baseline", experiment.searches[experiment.baseline].name},
               {"iterations", trials.size()},
               {"kept", kept.size()},
               {"compared", compared.size()},
               {"discarded", discards_json(trials)},
               {"searches", searches},
               {"correlations", correlations_json(searches)},
               {"by_level", Json::array()}};
  Json timing{{"searches", timing_json(experiment, searched, compared)},
              {"by_level", Json::array()}};
  const bool has_tables = experiment.pairs.draw == Draw::Own;
  for (int level = 0; has_tables && level < std::ssize(level_names); ++level) {
    const Trials own =
        trials_where(trials, [&](const Trial& trial) { return trial.level == level; });
    if (own.empty()) continue;
    summary["by_level"].push_back({{"level", level_names[level]},
                                   {"iterations", own.size()},
                                   {"searches", level_results(experiment, own)}});
    timing["by_level"].push_back(timing_json(experiment, own, own));
  }
  summary["timing"] = timing;
  return summary;
}

std::string summary_text(Json summary) {
  summary.erase("timing");
  return summary.dump(2, ' ', false, Json::error_handler_t::replace) + '\n';
}

}  // namespace leeway
