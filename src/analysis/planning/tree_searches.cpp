#include "analysis/planning/tree_searches.hpp"

#include "analysis/planning/hold_domain.hpp"
#include "analysis/planning/recorded_step.hpp"
#include "analysis/planning/search_adapter.hpp"
#include "core/search/rrt.hpp"

namespace leeway {
namespace {

/// Apart from the streams of noisy runs, which share the seed.
constexpr std::uint64_t tree_stream = std::uint64_t{1} << 42U;

template <Game G>
Recording record_nodes(const Tree<HoldDomain<G>>& tree) {
  const HoldDomain<G>& domain = tree.domain();
  Recording recording;
  std::uint32_t kept = 0;
  for (const auto& [step, parent, fate] : tree.nodes()) {
    RecordedNode node = record_step(domain.game(), tree.nodes()[parent].step.state.game, step);
    node.frames = step.state.frame;
    node.g = step.state.frame;
    node.h = domain.is_goal(step.state)
                 ? 0
                 : domain.distance_to_goal(step.state) / domain.game().profile().tile_px;
    node.parent = recording.nodes.empty() ? no_node : parent;
    node.number = fate == Fate::Opened ? ++kept : 0;
    node.fate = fate;
    recording.nodes.push_back(node);
  }
  return recording;
}

/// Only the last node that a step makes can be a kept one.
void add_step(Recording& recording, std::uint32_t taken, std::uint32_t nodes_after) {
  std::uint32_t best = recording.steps.empty() ? 0 : recording.steps.back().best;
  const RecordedNode& last = recording.nodes[nodes_after - 1];
  if (last.number > 0 && last.h < recording.nodes[best].h) best = nodes_after - 1;
  recording.steps.push_back({.taken = taken, .nodes_after = nodes_after, .best = best});
}

template <Game G>
Recording record(const Mcts<HoldDomain<G>>& search) {
  Recording recording = record_nodes(search);
  for (std::uint32_t id = 0; id < recording.nodes.size(); ++id) {
    RecordedNode& node = recording.nodes[id];
    if (node.number > 0) node.f = search.reward_of(search.nodes()[id].step.state);
    // Step n makes node n.
    if (const auto size = search.retired_at(id)) node.taken_at = *size - 1;
    if (id > 0) add_step(recording, node.parent, id + 1);
  }
  return recording;
}

template <Game G>
Recording record(const Rrt<HoldDomain<G>>& search) {
  Recording recording = record_nodes(search);
  for (const auto& [aim, nearest, nodes_after, expanded_after] : search.samples()) {
    add_step(recording, nearest, nodes_after);
    recording.samples.push_back({.x = static_cast<float>(aim.x),
                                 .y = static_cast<float>(aim.y),
                                 .seconds = static_cast<float>(aim.seconds),
                                 .expanded_after = expanded_after});
  }
  return recording;
}

template <Game G, class Search>
class TreeAdapter : public SearchAdapter<G, Search, RecordedSearch> {
 public:
  using TreeAdapter::SearchAdapter::SearchAdapter;

  [[nodiscard]] std::size_t recorded_nodes() const override {
    return this->search().nodes().size();
  }

  Recording take_recording(SearchState ending) override {
    Recording recording = record(this->search());
    recording.ending = ending;
    if (ending == SearchState::Found) {
      // As in any recording, the last step takes the goal.
      const auto size = static_cast<std::uint32_t>(recording.nodes.size());
      recording.steps.push_back({.taken = size - 1, .nodes_after = size, .best = size - 1});
    }
    return recording;
  }
};

template <Game G, class Search>
std::unique_ptr<RecordedSearch> adapted(const G& game, Search search) {
  return std::make_unique<TreeAdapter<G, Search>>(game, std::move(search));
}

}  // namespace

std::unique_ptr<RecordedSearch> start_tree_search(const AnyGame& game,
                                                  const SearchSettings& settings,
                                                  SearchLimits limits) {
  limits = settings.within(limits);
  const Random random(settings.seed, tree_stream);
  const auto start = [&]<class G>(const G& typed) {
    const HoldDomain<G> domain(typed, settings);
    return settings.algorithm == Algorithm::Mcts
               ? adapted(typed, Mcts(domain, settings.mcts, limits, random))
               : adapted(typed, Rrt(domain, settings.rrt, settings.mcts, limits, random));
  };
  return std::visit(start, game);
}

}  // namespace leeway
