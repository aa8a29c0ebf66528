#pragma once

// Monte-Carlo tree search, as in Algorithm 2 of Tremblay, Borodovski and Verbrugge, "I Can Jump!"
// (2014). It makes no roll-outs: a new node's reward is 1/d², where d is its distance from the goal
// as a share of the start's.
//
// The paper rewards a dead or crowded node with minus infinity. Passed up the tree, that would
// condemn the root, so here it only rules the node out, and then any whose children all are.

#include <ankerl/unordered_dense.h>

#include <bit>
#include <optional>

#include "core/search/tree.hpp"

namespace leeway {

/// Lengths are in tiles.
struct MctsSettings {
  /// UCT's constant.
  double exploration = 0;
  /// The side of the visit grid's cells, and how many nodes one of them may hold.
  double density = 1;
  int visit_limit = 1;
};

template <SpatialDomain D>
class Mcts : public Tree<D> {
 public:
  Mcts(D domain, const MctsSettings& settings, SearchLimits limits, Random random)
      : Tree<D>(std::move(domain), limits), settings_(settings), random_(random) {
    tallies_.push_back({.untried = all_actions_of(state_of(root_node))});
    retire_from(root_node);
  }

  /// Simulates about `work` more frames. How the work is sliced never changes the result.
  SearchState run(std::int64_t work) {
    return this->repeat(work, [this] { grow(select()); });
  }

  [[nodiscard]] double reward_of(const D::State& state) const {
    const D& domain = this->domain();
    const double whole = domain.distance_to_goal(state_of(root_node));
    const double share = std::max(domain.distance_to_goal(state) / std::max(whole, 1e-9), 0.01);
    return 1 / (share * share);
  }

  /// How many nodes the tree had when this one was ruled out. Empty if it never was.
  [[nodiscard]] std::optional<std::uint32_t> retired_at(NodeId id) const {
    if (tallies_[id].retired_at == 0) return std::nullopt;
    return tallies_[id].retired_at;
  }

 private:
  /// The root is nobody's child, so it ends a list of children.
  struct Tally {
    double rewards = 0;
    std::uint32_t visits = 0;
    /// A bit for each action.
    std::uint32_t untried = 0;
    NodeId newest_child = root_node;
    NodeId older_sibling = root_node;
    std::uint32_t live_children = 0;
    std::uint32_t retired_at = 0;
  };

  struct GridCell {
    int col = 0;
    int row = 0;

    bool operator==(const GridCell&) const = default;
  };

  [[nodiscard]] const D::State& state_of(NodeId id) const { return this->nodes()[id].step.state; }

  [[nodiscard]] std::uint32_t all_actions_of(const D::State& state) const {
    return (1U << this->domain().actions(state).size()) - 1;
  }

  [[nodiscard]] NodeId select() const {
    NodeId id = root_node;
    while (tallies_[id].untried == 0) id = best_child_of(tallies_[id]);
    return id;
  }

  /// By UCT. Ties go to the newer child.
  [[nodiscard]] NodeId best_child_of(const Tally& parent) const {
    const double log_visits = parent.live_children > 1 ? portable_log(parent.visits) : 0;
    NodeId best = root_node;
    double best_bound = -1;
    for (NodeId id = parent.newest_child; id != root_node; id = tallies_[id].older_sibling) {
      const Tally& child = tallies_[id];
      if (child.retired_at != 0) continue;
      const double bound = child.rewards / child.visits +
                           settings_.exploration * std::sqrt(log_visits / child.visits);
      if (bound > best_bound) {
        best_bound = bound;
        best = id;
      }
    }
    return best;
  }

  int take_untried_action(Tally& tally) {
    std::uint32_t rest = tally.untried;
    for (int skipped = random_.below(std::popcount(rest)); skipped > 0; --skipped) rest &= rest - 1;
    const int action = std::countr_zero(rest);
    tally.untried &= ~(1U << action);
    return action;
  }

  Fate judge(const D::State& state) {
    if (this->domain().is_dead(state)) return Fate::Dead;
    if (this->domain().is_goal(state)) return Fate::Opened;
    const Locus at = this->domain().locate(state);
    const GridCell cell{static_cast<int>(std::floor(at.x / settings_.density)),
                        static_cast<int>(std::floor(at.y / settings_.density))};
    return ++grid_[cell] > settings_.visit_limit ? Fate::Crowded : Fate::Opened;
  }

  void grow(NodeId parent) {
    const D& domain = this->domain();
    const int action = take_untried_action(tallies_[parent]);
    const StepOf<D> step =
        domain.follow(state_of(parent), domain.actions(state_of(parent)).at(action));
    this->count_work(1, step.frames);
    const Fate fate = judge(step.state);
    const NodeId child = this->add({step, parent, fate});
    tallies_.emplace_back();
    if (fate != Fate::Opened) {
      retire_from(parent);
      return;
    }
    tallies_[child].untried = all_actions_of(step.state);
    tallies_[child].older_sibling = std::exchange(tallies_[parent].newest_child, child);
    ++tallies_[parent].live_children;
    propagate(child, reward_of(step.state));
    if (!domain.is_goal(step.state)) retire_from(child);
  }

  void propagate(NodeId id, double reward) {
    for (;; id = this->nodes()[id].parent) {
      tallies_[id].rewards += reward;
      ++tallies_[id].visits;
      if (id == root_node) return;
    }
  }

  /// Rules out a node that has nothing left to try, and then its ancestors in the same way.
  void retire_from(NodeId id) {
    while (tallies_[id].untried == 0 && tallies_[id].live_children == 0) {
      tallies_[id].retired_at = static_cast<std::uint32_t>(tallies_.size());
      if (id == root_node) {
        this->give_up();
        return;
      }
      id = this->nodes()[id].parent;
      --tallies_[id].live_children;
    }
  }

  MctsSettings settings_;
  Random random_;
  /// One for each node.
  std::vector<Tally> tallies_;
  ankerl::unordered_dense::map<GridCell, int, BytesHash> grid_;
};

}  // namespace leeway
