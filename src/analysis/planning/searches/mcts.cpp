#include "analysis/planning/searches/tree_search.hpp"
#include "games/registry/dispatch.hpp"

namespace leeway {
namespace {

template <Game G>
class MctsSearch final : public TreeSearch<G, Mcts<HoldDomain<G>>> {
 public:
  using MctsSearch::TreeSearch::TreeSearch;

 private:
  void record_steps(Recording& recording, NodeId first_new) const override {
    const Mcts<HoldDomain<G>>& tree = this->search();
    for (NodeId id = first_new; id < recording.nodes.size(); ++id) {
      RecordedNode& node = recording.nodes[id];
      if (node.number > 0) node.f = tree.reward_of(tree.nodes()[id].step.state);
      // Step n makes node n, and can rule out that node and then its ancestors.
      if (id > 0) add_tree_step(recording, node.parent, id + 1);
      for (NodeId above = id; above != no_node; above = recording.nodes[above].parent) {
        const std::optional<std::uint32_t> size = tree.retired_at(above);
        if (size) recording.nodes[above].taken_at = *size - 1;
        if (!size && above != id) break;
      }
    }
  }
};

ParameterKeys mcts_keys(const ParameterValues& /*values*/) {
  ParameterKeys keys{"frame_skip", "max_nodes"};
  keys.insert(keys.end(), mcts_own_keys.begin(), mcts_own_keys.end());
  return keys;
}

std::unique_ptr<RouteSearch> start_mcts(const SearchTask& task) {
  const SearchSettings& settings = task.settings;
  const MctsSettings mcts = mcts_settings_of(settings.values);
  return dispatch<std::unique_ptr<RouteSearch>>(task.game, [&]<class G>(const G& game) {
    return std::make_unique<MctsSearch<G>>(game, task.recording, HoldDomain<G>(game, settings),
                                           mcts, settings.within(task.limits),
                                           tree_random(settings));
  });
}

}  // namespace

const Algorithm mcts_search{.name = "mcts",
                            .used_keys = mcts_keys,
                            .start = start_mcts,
                            .doubt = tree_doubt,
                            .grows_tree = true};

}  // namespace leeway
