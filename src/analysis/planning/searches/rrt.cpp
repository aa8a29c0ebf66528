#include "core/search/rrt.hpp"

#include "analysis/planning/searches/tree_search.hpp"
#include "games/registry/dispatch.hpp"

namespace leeway {
namespace {

template <Game G>
class RrtSearch final : public TreeSearch<G, Rrt<HoldDomain<G>>> {
 public:
  using RrtSearch::TreeSearch::TreeSearch;

 private:
  void record_steps(Recording& recording, NodeId /*first_new*/) const override {
    for (const RrtSample& sample : this->search().samples().subspan(recording.samples.size())) {
      add_tree_step(recording, sample.nearest, sample.nodes_after);
      recording.samples.push_back({.x = static_cast<float>(sample.aim.x),
                                   .y = static_cast<float>(sample.aim.y),
                                   .seconds = static_cast<float>(sample.aim.seconds),
                                   .expanded_after = sample.expanded_after});
    }
  }
};

ParameterKeys rrt_keys(const ParameterValues& values) {
  ParameterKeys keys{"frame_skip",   "max_nodes",     "dimensions",  "min_distance",
                     "max_distance", "local_planner", "local_nodes", "goal_bias"};
  if (values.at("dimensions") == 3) keys.emplace_back("time_weight");
  if (chosen<LocalPlanner>(values, "local_planner") == LocalPlanner::Mcts) {
    keys.insert(keys.end(), mcts_own_keys.begin(), mcts_own_keys.end());
  }
  return keys;
}

std::unique_ptr<RouteSearch> start_rrt(const SearchTask& task) {
  const SearchSettings& settings = task.settings;
  const RrtSettings rrt{.local_planner = chosen<LocalPlanner>(settings.values, "local_planner"),
                        .local_nodes = chosen<int>(settings.values, "local_nodes"),
                        .min_distance = settings.value("min_distance"),
                        .max_distance = settings.value("max_distance"),
                        .goal_bias = settings.value("goal_bias") / 100,
                        .time_weight = settings.minds_time() ? settings.value("time_weight") : 0};
  const MctsSettings mcts = mcts_settings_of(settings.values);
  return dispatch<std::unique_ptr<RouteSearch>>(task.game, [&]<class G>(const G& game) {
    return std::make_unique<RrtSearch<G>>(game, task.recording, HoldDomain<G>(game, settings), rrt,
                                          mcts, settings.within(task.limits),
                                          tree_random(settings));
  });
}

}  // namespace

const Algorithm rrt_search{.name = "rrt",
                           .used_keys = rrt_keys,
                           .start = start_rrt,
                           .doubt = tree_doubt,
                           .grows_tree = true};

}  // namespace leeway
