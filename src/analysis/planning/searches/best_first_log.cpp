#include "analysis/planning/searches/best_first_log.hpp"

namespace leeway {

void BestFirstLog::add_take(NodeId id, bool is_best) {
  parent_ = newest_by_id_[id];
  std::vector<RecordedStep>& steps = recording_->steps;
  const std::uint32_t best = is_best ? parent_ : steps.back().best;
  steps.push_back({.taken = parent_, .nodes_after = node_count(), .best = best});
  recording_->nodes[parent_].taken_at = static_cast<std::uint32_t>(steps.size());
}

void BestFirstLog::add_child(RecordedNode node, NodeId id, int frames) {
  std::deque<RecordedNode>& nodes = recording_->nodes;
  node.parent = parent_;
  node.frames = parent_ == no_node ? 0 : nodes[parent_].frames + frames;
  if (node.fate != Fate::Opened && node.fate != Fate::Dead) node.twin = newest_by_id_[id];
  if (node.fate == Fate::ReplacedTwin) nodes[node.twin].replaced_by = node_count();
  if (is_queued(node.fate)) {
    node.number = id + 1;
    if (node.fate == Fate::Opened) newest_by_id_.emplace_back();
    newest_by_id_[id] = node_count();
  }
  nodes.push_back(node);
  if (parent_ != no_node) recording_->steps.back().nodes_after = node_count();
}

}  // namespace leeway
