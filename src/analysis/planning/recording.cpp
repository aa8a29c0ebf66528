#include "analysis/planning/recording.hpp"

#include <algorithm>

#include "analysis/planning/step_search.hpp"

namespace leeway {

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

}  // namespace leeway
