#pragma once

#include "analysis/planning/recording.hpp"
#include "engine/routes/describe_search.hpp"

namespace leeway {

/// `Cut` if the search outgrew the recording.
enum class RecordingEnd : std::uint8_t { Found, Exhausted, GaveUp, Cut };

struct RecordedSearchFields {
  static constexpr bool flattened = true;

  SearchDescription description;
  /// `forgiving` has no open list of the usual kind, so the search for its first route stands in.
  bool first_route_only = false;
  std::int64_t expanded = 0;
  RecordingEnd ending = RecordingEnd::Found;
};

struct SearchRecord {
  RecordedSearchFields search;
  Recording recording;
  std::shared_ptr<const Level> level;
};

/// Runs a search and keeps all that it does, until it has generated `most_nodes`.
JobPtr<SearchRecord> start_recording(const SearchRequest& request, std::size_t most_nodes);

}  // namespace leeway
