#include "analysis/planning/recorder.hpp"

#include <algorithm>

#include "analysis/planning/algorithm.hpp"
#include "core/search/open_list.hpp"

namespace leeway {
namespace {

void rank_nodes(Recording& recording, const Ranking& ranking) {
  std::vector<OpenList::Entry> entries;
  for (std::uint32_t index = 0; index < recording.nodes.size(); ++index) {
    const RecordedNode& node = recording.nodes[index];
    if (!is_queued(node.fate)) continue;
    const Cost tie_break = ranking.priority(0, to_cost(node.h)).tie_break;
    entries.push_back({{to_cost(node.f), tie_break}, ranking.turn(index), index});
  }
  std::ranges::sort(entries);
  for (std::uint32_t rank = 0; rank < entries.size(); ++rank) {
    recording.nodes[entries[rank].node].rank = rank;
  }
}

}  // namespace

Recorder::Recorder(AnyGame game, const SearchSettings& settings, SearchLimits limits,
                   std::size_t most_nodes)
    : game_(std::move(game)),
      search_(settings.algorithm->start({game_, settings, limits, recording_.get()})),
      ranking_(settings.ranking),
      most_nodes_(most_nodes) {}

bool Recorder::run(std::int64_t work) {
  const std::int64_t frames_before = search_->simulated_frames();
  // One expansion at a time, so that where a long search is cut never depends on the slicing.
  while (recording_->ending == SearchState::Running && recording_->nodes.size() < most_nodes_) {
    if (search_->simulated_frames() - frames_before >= work) return false;
    recording_->ending = search_->run(1);
  }
  return true;
}

Recording Recorder::finish() && {
  search_.reset();
  rank_nodes(*recording_, ranking_);
  return std::move(*recording_);
}

}  // namespace leeway
