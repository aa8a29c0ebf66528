#pragma once

// What MCTS and RRT share, as searches of a game.

#include "analysis/planning/algorithm.hpp"
#include "analysis/planning/hold_domain.hpp"
#include "analysis/planning/recording.hpp"
#include "analysis/planning/search_adapter.hpp"
#include "core/search/mcts.hpp"

namespace leeway {

inline constexpr std::string_view tree_doubt = "It returns the first route that it happens on.";

inline Random tree_random(const SearchSettings& settings) {
  // Apart from the streams of noisy runs, which share the seed.
  return {settings.seed, std::uint64_t{1} << 42U};
}

/// RRT can use MCTS too.
inline constexpr std::array mcts_own_keys{"exploration", "density", "visit_limit"};

inline MctsSettings mcts_settings_of(const ParameterValues& values) {
  return {.exploration = values.at("exploration"),
          .density = values.at("density"),
          .visit_limit = chosen<int>(values, "visit_limit")};
}

/// Only the last node that a step makes can be a kept one.
inline void add_tree_step(Recording& recording, std::uint32_t taken, std::uint32_t nodes_after) {
  std::uint32_t best = recording.steps.empty() ? 0 : recording.steps.back().best;
  const RecordedNode& last = recording.nodes[nodes_after - 1];
  if (last.number > 0 && last.h < recording.nodes[best].h) best = nodes_after - 1;
  recording.steps.push_back({.taken = taken, .nodes_after = nodes_after, .best = best});
}

/// A tree keeps all that it generates, so its recording is brought up to date after each slice.
template <Game G, class Steps>
class TreeSearch : public SearchAdapter<G, Steps> {
 public:
  /// The tree is made from the arguments.
  template <class... Arguments>
  TreeSearch(const G& game, Recording* recording, const Arguments&... arguments)
      : TreeSearch::SearchAdapter(game, arguments...), recording_(recording) {}

  SearchState run(std::int64_t work) override {
    const SearchState state = TreeSearch::SearchAdapter::run(work);
    if (recording_ == nullptr) return state;
    const auto first_new = static_cast<NodeId>(recording_->nodes.size());
    record_nodes();
    record_steps(*recording_, first_new);
    if (state == SearchState::Found) {
      // As in any recording, the last step takes the goal.
      const auto size = static_cast<std::uint32_t>(recording_->nodes.size());
      recording_->steps.push_back({.taken = size - 1, .nodes_after = size, .best = size - 1});
    }
    return state;
  }

 private:
  /// Adds the steps that made the nodes from `first_new` on.
  virtual void record_steps(Recording& recording, NodeId first_new) const = 0;

  void record_nodes() {
    const HoldDomain<G>& domain = this->search().domain();
    const auto& nodes = this->search().nodes();
    while (recording_->nodes.size() < nodes.size()) {
      const auto& [step, parent, fate] = nodes[recording_->nodes.size()];
      RecordedNode node = record_step(domain.game(), nodes[parent].step.state.game, step);
      node.frames = step.state.frame;
      node.g = step.state.frame;
      node.h = domain.is_goal(step.state)
                   ? 0
                   : domain.distance_to_goal(step.state) / domain.game().profile().tile_px;
      node.parent = recording_->nodes.empty() ? no_node : parent;
      node.number = fate == Fate::Opened ? ++kept_ : 0;
      node.fate = fate;
      recording_->nodes.push_back(node);
    }
  }

  Recording* recording_;
  std::uint32_t kept_ = 0;
};

}  // namespace leeway
