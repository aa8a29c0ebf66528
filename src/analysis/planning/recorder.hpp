#pragma once

#include "analysis/planning/route_search.hpp"

namespace leeway {

/// Runs a search and records it, until it ends or has generated `most_nodes`.
class Recorder {
 public:
  Recorder(const AnyGame& game, const SearchSettings& settings, SearchLimits limits,
           std::size_t most_nodes);

  /// Simulates about `work` more frames, and returns whether the recording is complete.
  bool run(std::int64_t work);

  [[nodiscard]] std::int64_t expanded() const { return search_->expanded(); }
  [[nodiscard]] double share_of_way() const { return search_->share_of_way(); }

  /// Call once `run` has returned true. It frees the search.
  Recording finish() &&;

 private:
  std::unique_ptr<RecordedSearch> search_;
  SearchState state_ = SearchState::Running;
  Ranking ranking_;
  std::size_t most_nodes_;
};

}  // namespace leeway
