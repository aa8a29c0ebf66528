#pragma once

#include "engine/routes/record.hpp"

namespace leeway {

struct Trace {
  RecordedSearchFields search;
  int events = 0;
  /// In version 1.4.0 of Posthoc's format, one event a line. It draws the level itself, so it needs
  /// no map file.
  Unlisted<std::string> attachment;
};

JobPtr<Trace> start_trace(const SearchRequest& request);

}  // namespace leeway
