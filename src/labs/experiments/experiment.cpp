#include "labs/experiments/experiment.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "analysis/planning/run_parameters.hpp"
#include "analysis/planning/search_json.hpp"
#include "core/base/error.hpp"
#include "core/base/lookup.hpp"
#include "games/profile_file.hpp"

namespace leeway {
namespace {

using Kind = Parameter::Kind;

constexpr std::array<std::string_view, 2> draw_names{"random", "own"};
constexpr std::array<std::string_view, 3> depth_names{"route", "shifted", "all"};

constexpr Parameter iterations_parameter{.key = "iterations",
                                         .label = "Iterations",
                                         .kind = Kind::Integer,
                                         .min = 1,
                                         .max = max_experiment_runs,
                                         .default_value = 500,
                                         .help = "How many pairs of a start and a goal to draw."};

constexpr Parameter depth_parameter{
    .key = "measure",
    .label = "Measure",
    .kind = Kind::Choice,
    .default_value = 2,
    .choices = depth_names,
    .help = "The route alone, also its shifted runs, or also its windows and noisy runs."};

constexpr Parameter draw_parameter{
    .key = "draw",
    .label = "Start and goal",
    .kind = Kind::Choice,
    .choices = draw_names,
    .help = "Two random floor tiles of a random level, or each level in turn with its own."};

constexpr Parameter distance_parameter(std::string_view key, std::string_view label,
                                       double default_value, std::string_view help) {
  return {.key = key,
          .label = label,
          .min = 1,
          .max = max_level_side,
          .default_value = default_value,
          .unit = "tiles",
          .help = help};
}

constexpr Parameter min_tiles_parameter = distance_parameter(
    "min_tiles", "At least", 8, "The shortest straight line from a random start to its goal.");
constexpr Parameter max_tiles_parameter = distance_parameter(
    "max_tiles", "At most", 16, "The longest straight line from a random start to its goal.");

constexpr std::array parameters{iterations_parameter, depth_parameter, draw_parameter,
                                min_tiles_parameter, max_tiles_parameter};

constexpr std::int64_t default_budget = 400'000;
/// `forgiving` spends most of its work on followers, and with less would hardly get started.
constexpr std::int64_t least_swarm_budget = 20'000'000;
constexpr int longest_name = 60;

/// Puts the key in front of any fault in reading its value.
auto under_key(std::string_view key, auto read) {
  try {
    return read();
  } catch (const InputError& error) {
    throw InputError(fmt::format("in \"{}\": {}", key, error.what()));
  }
}

std::int64_t read_budget(const Json& object) {
  return static_cast<std::int64_t>(parameter_field(object, budget_parameter));
}

std::string checked_name(const std::string& name) {
  if (trim(name).empty() || count_characters(name) > longest_name) {
    throw InputError(fmt::format("\"name\" must have from 1 to {} characters", longest_name));
  }
  return name;
}

NamedSearch read_named_search(const Json& written) {
  const Json entry = written.is_string() ? Json{{"name", written}} : written;
  refuse_unknown_keys(entry, "a search", {"name", "search", "parameters", "budget"});
  NamedSearch search;
  const std::optional<std::string> preset = optional_text_field(entry, "search");
  search.name =
      checked_name(preset && !entry.contains("name") ? *preset : text_field(entry, "name"));
  search.choice = read_search(
      {{"name", preset.value_or(search.name)}, {"parameters", field(entry, "parameters")}});
  if (!field(entry, "budget").is_null()) search.budget = read_budget(entry);
  return search;
}

std::vector<NamedSearch> read_searches(const Json& json) {
  const std::span<const Json> entries = list_field(json, "searches");
  if (entries.empty() || entries.size() > max_experiment_searches) {
    throw InputError(
        fmt::format("\"searches\" must list from 1 to {} searches", max_experiment_searches));
  }
  std::vector<NamedSearch> searches;
  for (const Json& entry : entries) {
    NamedSearch search = under_key(fmt::format("searches[{}]", searches.size()),
                                   [&] { return read_named_search(entry); });
    if (std::ranges::contains(searches, search.name, &NamedSearch::name)) {
      throw InputError(fmt::format(R"("searches" has two named {}; give one another "name")",
                                   in_quotes(search.name)));
    }
    searches.push_back(std::move(search));
  }
  return searches;
}

std::size_t read_baseline(const Json& json, std::span<const NamedSearch> searches) {
  const std::string name = optional_text_field(json, "baseline").value_or(searches.front().name);
  return under_key("baseline", [&] {
    return &find_named(searches, &NamedSearch::name, name, "search") - searches.data();
  });
}

PairRule read_pairs(const Json& json) {
  if (!json.is_null()) {
    refuse_unknown_keys(json, "it", {"draw", "min_tiles", "max_tiles", "discard"});
  }
  const auto draw = static_cast<Draw>(parameter_field(json, draw_parameter));
  const PairRule rule{.draw = draw,
                      .min_tiles = parameter_field(json, min_tiles_parameter),
                      .max_tiles = parameter_field(json, max_tiles_parameter),
                      .discards = flag_field(json, "discard", draw == Draw::Random)};
  if (rule.min_tiles > rule.max_tiles) throw InputError("min_tiles is above max_tiles");
  return rule;
}

Json read_level_list(const Json& json) {
  const Json& written = field(json, "levels");
  if (written.is_string()) return Json::array({written});
  Json levels = Json::array();
  for (const Json& level : list_field(json, "levels")) {
    if (!level.is_string() && !level.is_object()) {
      throw InputError("each of \"levels\" must be a path, a name or a scene's level");
    }
    levels.push_back(level);
  }
  return levels;
}

Json named_search_json(const NamedSearch& search) {
  Json json{{"name", search.name},
            {"search", search.choice.preset},
            {"parameters", search_values_json(search.choice.changes)}};
  if (search.budget) json["budget"] = *search.budget;
  return json;
}

}  // namespace

SearchChoice Experiment::choice_of(const NamedSearch& search) const {
  SearchChoice choice = search.choice;
  choice.changes.insert(common.begin(), common.end());
  return choice;
}

std::int64_t Experiment::budget_of(const NamedSearch& search) const {
  const bool is_swarm = settings_of(choice_of(search), all_profiles().front()).haste.has_value();
  return search.budget.value_or(is_swarm ? std::max(budget, least_swarm_budget) : budget);
}

std::span<const Parameter> experiment_parameters() {
  return parameters;
}

Experiment read_experiment(const Json& json) {
  if (json.contains("version")) check_version(json, "experiment", experiment_version);
  if (json.contains("leeway") && field(json, "leeway") != "experiment") {
    throw InputError(R"(this is not an experiment: its "leeway" is not "experiment")");
  }
  refuse_unknown_keys(
      json, "an experiment",
      {"leeway", "version", "name", "about", "levels", "physics", "searches", "parameters",
       "baseline", "pairs", "measure", "iterations", "budget", "timing_error", "seed"});
  Experiment experiment{
      .name = checked_name(optional_text_field(json, "name").value_or("Untitled")),
      .about = shortened(optional_text_field(json, "about").value_or(""), 1000),
      .levels = read_level_list(json),
      .searches = read_searches(json),
      .pairs = under_key("pairs", [&] { return read_pairs(field(json, "pairs")); }),
      .depth = static_cast<Depth>(parameter_field(json, depth_parameter)),
      .iterations = static_cast<int>(parameter_field(json, iterations_parameter)),
      .budget = field(json, "budget").is_null() ? default_budget : read_budget(json),
      .noise = {.timing_error_ms = parameter_field(json, timing_error_parameter),
                .seed = static_cast<std::uint64_t>(parameter_field(json, seed_parameter))},
  };
  experiment.baseline = read_baseline(json, experiment.searches);
  experiment.common = under_key("parameters", [&] {
    return read_search({{"name", "plain"}, {"parameters", field(json, "parameters")}}).changes;
  });
  if (const Json& physics = field(json, "physics"); !physics.is_null()) {
    experiment.physics = under_key("physics", [&] { return profile_json(read_profile(physics)); });
  }
  if (experiment.iterations * std::ssize(experiment.searches) > max_experiment_runs) {
    throw InputError(
        ErrorCode::OverLimit,
        fmt::format(R"(with these searches, "iterations" can be at most {}, which makes {})",
                    with_commas(max_experiment_runs / std::ssize(experiment.searches)),
                    counted(max_experiment_runs, "run")));
  }
  return experiment;
}

Json experiment_json(const Experiment& experiment) {
  Json searches = Json::array();
  for (const NamedSearch& search : experiment.searches) {
    searches.push_back(named_search_json(search));
  }
  const PairRule& pairs = experiment.pairs;
  return {
      {"leeway", "experiment"},
      {"version", experiment_version},
      {"name", experiment.name},
      {"about", experiment.about},
      {"levels", experiment.levels},
      {"physics", experiment.physics},
      {"searches", searches},
      {"parameters", search_values_json(experiment.common)},
      {"baseline", experiment.searches.at(experiment.baseline).name},
      {"pairs",
       {{"draw", draw_names.at(std::to_underlying(pairs.draw))},
        {"min_tiles", number_json(pairs.min_tiles)},
        {"max_tiles", number_json(pairs.max_tiles)},
        {"discard", pairs.discards}}},
      {"measure", depth_names.at(std::to_underlying(experiment.depth))},
      {"iterations", experiment.iterations},
      {"budget", experiment.budget},
      {"timing_error", number_json(experiment.noise.timing_error_ms)},
      {"seed", experiment.noise.seed},
  };
}

}  // namespace leeway
