#pragma once

#include "analysis/planning/route_search.hpp"

namespace leeway {

/// MCTS or RRT. A tree is its own record, so there is no cheaper, unrecorded kind.
std::unique_ptr<RecordedSearch> start_tree_search(const AnyGame& game,
                                                  const SearchSettings& settings,
                                                  SearchLimits limits);

}  // namespace leeway
