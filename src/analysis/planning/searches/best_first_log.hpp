#pragma once

#include <vector>

#include "analysis/planning/recording.hpp"

namespace leeway {

/// Writes what a best-first search reports into a recording.
class BestFirstLog {
 public:
  explicit BestFirstLog(Recording* recording) : recording_(recording) {}

  [[nodiscard]] bool is_watching() const { return recording_ != nullptr; }

 protected:
  void add_take(NodeId id, bool is_best);
  /// The node has all but its links to others. `frames` is the length of its step.
  void add_child(RecordedNode node, NodeId id, int frames);

 private:
  [[nodiscard]] std::uint32_t node_count() const {
    return static_cast<std::uint32_t>(recording_->nodes.size());
  }

  Recording* recording_;
  std::vector<std::uint32_t> newest_by_id_;
  std::uint32_t parent_ = no_node;
};

/// The observer of a search over a game's steps. With a null recording it watches nothing.
template <Game G>
class StepObserver : public BestFirstLog {
 public:
  StepObserver(const G& game, Recording* recording)
      : BestFirstLog(recording), game_(&game), parent_state_(game.start()) {}

  void on_take(NodeId id, const auto& step, bool is_best) {
    parent_state_ = step.state.game;
    add_take(id, is_best);
  }

  void on_child(const auto& child) {
    const auto in_frames = [](Cost cost) { return static_cast<double>(cost) / cost_per_frame; };
    RecordedNode node = record_step(*game_, parent_state_, child.step);
    node.g = in_frames(child.g);
    node.h = in_frames(child.h);
    node.f = in_frames(child.priority.f);
    node.fate = child.fate;
    add_child(node, child.id, child.step.frames);
  }

 private:
  const G* game_;
  G::State parent_state_;
};

}  // namespace leeway
