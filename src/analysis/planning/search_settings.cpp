#include "analysis/planning/search_settings.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/planning/presets.hpp"

namespace leeway {
namespace {

bool is_informed(Algorithm algorithm) {
  return algorithm == Algorithm::AStar || algorithm == Algorithm::Greedy;
}

using Keys = std::vector<std::string_view>;

template <class Choice>
Choice chosen(const ParameterValues& values, const std::string& key) {
  return static_cast<Choice>(static_cast<int>(values.at(key)));
}

Modifiers modifiers_of(const ParameterValues& values) {
  return {.nom = values.at("nom"),
          .acm = values.at("acm"),
          .cam = values.at("cam"),
          .cam_window = chosen<int>(values, "cam_window"),
          .pcam = values.at("pcam"),
          .pcam_window = chosen<int>(values, "pcam_window")};
}

Keys tree_keys(const ParameterValues& values) {
  Keys keys{"frame_skip", "max_nodes"};
  const bool is_rrt = chosen<Algorithm>(values, "algorithm") == Algorithm::Rrt;
  if (is_rrt) {
    keys.insert(keys.end(), {"dimensions", "min_distance", "max_distance", "local_planner",
                             "local_nodes", "goal_bias"});
    if (values.at("dimensions") == 3) keys.emplace_back("time_weight");
  }
  if (!is_rrt || chosen<LocalPlanner>(values, "local_planner") == LocalPlanner::Mcts) {
    keys.insert(keys.end(), {"exploration", "density", "visit_limit"});
  }
  return keys;
}

Keys best_first_keys(const ParameterValues& values) {
  const auto algorithm = chosen<Algorithm>(values, "algorithm");
  const bool is_by_position = chosen<Merge>(values, "merge") == Merge::Position;
  Keys keys{"frame_skip", "max_nodes", "ties", "merge"};
  if (is_by_position) keys.insert(keys.end(), {"dimensions", "min_distance"});
  if (chosen<Merge>(values, "merge") == Merge::State && modifiers_of(values).are_neutral()) {
    keys.emplace_back("prune");
    if (values.at("heat_weight") == 0) keys.emplace_back("sprint");
  }
  if (algorithm == Algorithm::AStar) keys.emplace_back("weight");
  if (is_informed(algorithm)) keys.emplace_back("heuristic");
  if (is_informed(algorithm) && chosen<Estimate>(values, "heuristic") == Estimate::Table) {
    keys.insert(keys.end(), {"jump_price", "long_way"});
  }
  if (is_informed(algorithm) && !is_by_position) keys.emplace_back("crowding");
  if (algorithm != Algorithm::BreadthFirst) {
    keys.insert(keys.end(), {"nom", "acm", "cam", "cam_window", "pcam", "pcam_window",
                             "modifiers_on", "heat_weight"});
    if (values.at("heat_weight") > 0) keys.emplace_back("heat_blur");
  }
  return keys;
}

/// Besides the algorithm itself.
Keys used_keys(const ParameterValues& values) {
  const auto algorithm = chosen<Algorithm>(values, "algorithm");
  if (algorithm == Algorithm::Swarm) return {"haste"};
  const bool is_tree = algorithm == Algorithm::Mcts || algorithm == Algorithm::Rrt;
  return is_tree ? tree_keys(values) : best_first_keys(values);
}

RrtSettings rrt_settings_of(const ParameterValues& values) {
  return {.local_planner = chosen<LocalPlanner>(values, "local_planner"),
          .local_nodes = chosen<int>(values, "local_nodes"),
          .min_distance = values.at("min_distance"),
          .max_distance = values.at("max_distance"),
          .goal_bias = values.at("goal_bias") / 100,
          .time_weight = values.at("dimensions") == 3 ? values.at("time_weight") : 0};
}

}  // namespace

void SearchChoice::set(std::string_view key, std::string_view value) {
  changes.insert_or_assign(std::string(key), find_parameter(search_parameters(), key).parse(value));
}

void SearchSettings::follow(const HeatMap& heat, const Level& level, const Profile& profile) {
  if (heat_weight == 0) return;
  tile_costs = std::make_shared<const TileCosts>(
      costs_of(warmth_of(heat, level, heat_blur), level, heat_weight, profile.is_top_down()));
  // The table's player keeps to warm tiles that a real jump must leave, so the greater the heat
  // weight, the more the table underestimates.
  if (estimate == Estimate::Table && !profile.is_top_down()) {
    ranking.weight = std::max(ranking.weight, 1.05 / std::sqrt(1 - heat_weight));
  }
}

ParameterValues resolve(const SearchChoice& choice, const Profile& profile) {
  // Inserting never overwrites, so the strongest source comes first.
  ParameterValues values = choice.changes;
  values.merge(preset_values(choice.preset, profile));
  values.emplace("frame_skip", profile.step_frames);
  for (const Parameter& parameter : search_parameters()) {
    values.emplace(parameter.key, parameter.default_value);
  }
  return values;
}

std::vector<std::string_view> unused_parameters(const ParameterValues& values,
                                                const Profile& profile) {
  Keys used = used_keys(values);
  if (profile.is_top_down()) {
    for (const std::string_view key :
         {"frame_skip", "merge", "crowding", "sprint", "jump_price", "long_way"})
      std::erase(used, key);
  }
  if (profile.is_top_down() || profile.has_mechanics()) std::erase(used, "prune");
  Keys unused;
  for (const Parameter& parameter : search_parameters()) {
    if (parameter.key != "algorithm" && !std::ranges::contains(used, parameter.key)) {
      unused.push_back(parameter.key);
    }
  }
  return unused;
}

SearchSettings settings_of(const SearchChoice& choice, const Profile& profile, std::uint64_t seed) {
  ParameterValues values = resolve(choice, profile);
  std::optional<double> haste;
  if (chosen<Algorithm>(values, "algorithm") == Algorithm::Swarm) {
    haste = values.at("haste") / 100;
    values = resolve(first_route_search(), profile);
  }
  const auto algorithm = chosen<Algorithm>(values, "algorithm");
  const Keys unused = unused_parameters(values, profile);
  const auto if_used = [&](std::string_view key) {
    return std::ranges::contains(unused, key) ? 0 : values.find(key)->second;
  };
  return {
      .step_frames = chosen<int>(values, "frame_skip"),
      .modifiers = algorithm == Algorithm::BreadthFirst ? Modifiers{} : modifiers_of(values),
      .target = chosen<ModifierTarget>(values, "modifiers_on"),
      .estimate = is_informed(algorithm) ? chosen<Estimate>(values, "heuristic") : Estimate::Zero,
      .algorithm = algorithm,
      .ranking = {.weight = algorithm == Algorithm::AStar ? values.at("weight") : 1,
                  .is_greedy = algorithm == Algorithm::Greedy,
                  .ties = chosen<Ties>(values, "ties")},
      .merge = chosen<Merge>(values, "merge"),
      .prunes = if_used("prune") > 0,
      .sprint_nodes = static_cast<int>(if_used("sprint")),
      .crowding = if_used("crowding"),
      .jump_frames = if_used("jump_price"),
      .long_way_tiles = if_used("long_way"),
      .haste = haste,
      .max_nodes = chosen<int>(values, "max_nodes"),
      .minds_time = values.at("dimensions") == 3,
      .mcts = {.exploration = values.at("exploration"),
               .density = values.at("density"),
               .visit_limit = chosen<int>(values, "visit_limit")},
      .rrt = rrt_settings_of(values),
      .seed = seed,
      .heat_weight = if_used("heat_weight") / 100,
      .heat_blur = chosen<int>(values, "heat_blur"),
  };
}

}  // namespace leeway
