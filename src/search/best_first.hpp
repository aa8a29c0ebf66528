#pragma once

// Best-first search on f = g + h. With a step's frames as its cost, this is A*.
//
// A key is expanded at most once and never reopened, so the route is the cheapest only when the
// heuristic is consistent. The goal is tested when a node leaves the open list.
//
// The textbook loop queues every child and drops duplicates as they leave the list. This one drops
// a child at once when its key is expanded, or already waits with a priority at least as good.
// That child could only ever be dropped, so routes and expansions are the textbook's.

#include <cstdint>
#include <limits>
#include <utility>
#include <vector>

#include "search/domain.hpp"
#include "search/limits.hpp"
#include "search/node_store.hpp"
#include "search/open_list.hpp"

namespace leeway {

template <Domain D, StepValue<D> StepCost, StepValue<D> Heuristic>
class BestFirst {
 public:
  BestFirst(D domain, StepCost cost, Heuristic heuristic, SearchLimits limits)
      : domain_(std::move(domain)),
        cost_(std::move(cost)),
        heuristic_(std::move(heuristic)),
        limits_(limits) {
    offer({.step = {.state = domain_.start()}});
  }

  /// Simulates about `work` more frames. How the work is sliced never changes the result.
  SearchState run(std::int64_t work) {
    const std::int64_t frames_before = simulated_frames_;
    while (state_ == SearchState::Running && simulated_frames_ - frames_before < work) {
      state_ = take_next();
    }
    return state_;
  }

  [[nodiscard]] std::int64_t expanded() const { return expanded_; }
  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }

  /// Where the search has got to: the goal once found, until then the expanded node of least h.
  [[nodiscard]] const D::State& best_state() const { return nodes_[best_].step.state; }
  [[nodiscard]] std::vector<StepOf<D>> best_path() const { return nodes_.path_to(best_); }

 private:
  using Node = NodeStore<D>::Node;

  SearchState take_next() {
    if (open_.empty()) return SearchState::Exhausted;
    const OpenList::Entry next = open_.pop();
    const Node& node = nodes_[next.node];
    if (node.is_expanded) return SearchState::Running;
    if (domain_.is_goal(node.step.state)) {
      best_ = next.node;
      return SearchState::Found;
    }
    if (simulated_frames_ >= limits_.budget) return SearchState::OutOfBudget;
    if (open_.pushed() >= limits_.nodes) return SearchState::OutOfNodes;
    if (next.priority.h < least_h_) {
      least_h_ = next.priority.h;
      best_ = next.node;
    }
    expand(next.node);
    return SearchState::Running;
  }

  void expand(NodeId id) {
    nodes_[id].is_expanded = 1;
    ++expanded_;
    const Node parent = nodes_[id];
    simulated_frames_ += domain_.expand(parent.step.state, [&](const StepOf<D>& step) {
      offer({.step = step, .parent = id, .g = parent.g + cost_(step)});
    });
  }

  void offer(const Node& node) {
    const auto [id, is_new] = nodes_.insert(domain_.key(node.step.state), node);
    if (!is_new) {
      Node& rival = nodes_[id];
      if (rival.is_expanded || priority_of(rival) <= priority_of(node)) return;
      rival = node;
    }
    open_.push(priority_of(node), id);
  }

  [[nodiscard]] Priority priority_of(const Node& node) const {
    const Cost h = heuristic_(node.step);
    return {.f = node.g + h, .h = h};
  }

  D domain_;
  StepCost cost_;
  Heuristic heuristic_;
  SearchLimits limits_;
  NodeStore<D> nodes_;
  OpenList open_;
  SearchState state_ = SearchState::Running;
  NodeId best_ = root_node;
  Cost least_h_ = std::numeric_limits<Cost>::max();
  std::int64_t expanded_ = 0;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
