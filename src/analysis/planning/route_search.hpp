#pragma once

// Any search on any game, behind one interface. Each pair is then compiled once, and the cost is a
// virtual call for each slice of work.

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/planning/recording.hpp"
#include "analysis/planning/search_settings.hpp"
#include "core/level/area.hpp"
#include "games/any_game.hpp"

namespace leeway {

/// Inputs, and how long they are played for.
struct TimedInputs {
  Replay inputs;
  int frames = 0;
};

class RouteSearch {
 public:
  RouteSearch() = default;
  RouteSearch(const RouteSearch&) = delete;
  RouteSearch& operator=(const RouteSearch&) = delete;
  virtual ~RouteSearch() = default;

  /// Simulates about `work` more frames. How the work is sliced never changes the result.
  virtual SearchState run(std::int64_t work) = 0;
  [[nodiscard]] virtual std::int64_t expanded() const = 0;
  [[nodiscard]] virtual std::int64_t simulated_frames() const = 0;
  /// To the goal once found, and until then to the nearest node.
  [[nodiscard]] virtual TimedInputs best_inputs() const = 0;
  /// How far toward the goal that leads, from 0 to 1.
  [[nodiscard]] virtual double share_of_way() const = 0;
  /// Adds every place where it has been.
  virtual void mark(Area& area) const = 0;
};

/// A search that can also tell all that it did.
class RecordedSearch : public RouteSearch {
 public:
  [[nodiscard]] virtual std::size_t recorded_nodes() const = 0;
  /// The search is of no use afterwards.
  virtual Recording take_recording(SearchState ending) = 0;
};

std::unique_ptr<RouteSearch> start_search(const AnyGame& game, const SearchSettings& settings,
                                          SearchLimits limits);

}  // namespace leeway
