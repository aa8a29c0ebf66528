#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <utility>
#include <vector>

#include "planning/recording.hpp"
#include "planning/step_search.hpp"

namespace leeway {

/// The observer that writes a recording.
template <Game G>
class Scribe {
 public:
  explicit Scribe(G game) : game_(std::move(game)), parent_state_(game_.start()) {}

  Recording& recording() { return recording_; }

  void on_take(NodeId id, const StepOf<StepDomain<G>>& step, bool is_best) {
    parent_ = newest_by_id_[id];
    parent_state_ = step.state.game;
    const std::uint32_t best = is_best ? parent_ : recording_.steps.back().best;
    recording_.steps.push_back({.taken = parent_, .nodes_after = node_count(), .best = best});
    recording_.nodes[parent_].taken_at = static_cast<std::uint32_t>(recording_.steps.size());
  }

  void on_child(const Child<StepDomain<G>>& child) {
    RecordedNode node = describe(child);
    if (child.fate != Fate::Opened && child.fate != Fate::Dead) node.twin = newest_by_id_[child.id];
    if (child.fate == Fate::ReplacedTwin) recording_.nodes[node.twin].replaced_by = node_count();
    if (is_queued(child.fate)) {
      node.number = child.id + 1;
      if (child.fate == Fate::Opened) newest_by_id_.emplace_back();
      newest_by_id_[child.id] = node_count();
    }
    recording_.nodes.push_back(node);
    if (parent_ != no_node) recording_.steps.back().nodes_after = node_count();
  }

 private:
  [[nodiscard]] std::uint32_t node_count() const {
    return static_cast<std::uint32_t>(recording_.nodes.size());
  }

  [[nodiscard]] RecordedNode describe(const Child<StepDomain<G>>& child) const {
    typename G::State halfway = parent_state_;
    hold(game_, halfway, child.step.action.held);
    for (int frame = 0; frame < child.step.frames / 2; ++frame) game_.advance(halfway);
    const Point end = position_in_tiles(game_, child.step.state.game);
    const Point middle = position_in_tiles(game_, halfway);
    const auto in_frames = [](Cost cost) { return static_cast<double>(cost) / cost_per_frame; };
    return {
        .g = in_frames(child.g),
        .h = in_frames(child.h),
        .f = in_frames(child.priority.f),
        .x = static_cast<float>(end.x),
        .y = static_cast<float>(end.y),
        .mid_x = static_cast<float>(middle.x),
        .mid_y = static_cast<float>(middle.y),
        .frames = parent_ == no_node ? 0 : recording_.nodes[parent_].frames + child.step.frames,
        .parent = parent_,
        .held = child.step.action.held,
        .fate = child.fate,
    };
  }

  G game_;
  Recording recording_;
  std::vector<std::uint32_t> newest_by_id_;
  std::uint32_t parent_ = no_node;
  G::State parent_state_;
};

/// Runs a search and records it, until it ends or has generated `most_nodes`.
template <Game G>
class Recorder {
 public:
  Recorder(const G& game, const SearchSettings& settings, SearchLimits limits,
           std::size_t most_nodes)
      : search_(std::make_unique<Search>(game, settings, limits, Scribe<G>(game))),
        ranking_(settings.ranking),
        most_nodes_(most_nodes) {}

  /// Simulates about `work` more frames, and returns whether the recording is complete.
  bool run(std::int64_t work) {
    Recording& recording = search_->observer().recording();
    const std::int64_t frames_before = search_->simulated_frames();
    // One expansion at a time, so that where a long search is cut never depends on the slicing.
    while (recording.ending == SearchState::Running && recording.nodes.size() < most_nodes_) {
      if (search_->simulated_frames() - frames_before >= work) return false;
      recording.ending = search_->run(1);
    }
    return true;
  }

  [[nodiscard]] std::int64_t expanded() const { return search_->expanded(); }
  [[nodiscard]] const G::State& best_state() const { return search_->best_state().game; }

  /// Call once `run` has returned true. It frees the search.
  Recording finish() && {
    Recording recording = std::move(search_->observer().recording());
    search_.reset();
    rank_nodes(recording, ranking_);
    return recording;
  }

 private:
  using Search = StepSearch<G, Scribe<G>>;

  std::unique_ptr<Search> search_;
  Ranking ranking_;
  std::size_t most_nodes_;
};

}  // namespace leeway
