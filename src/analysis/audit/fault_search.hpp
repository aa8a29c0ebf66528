#pragma once

// Looks for what is wrong with a level. An explorer first goes everywhere that it can. Whatever
// then seems out of reach is either proved so, or given to a search in the whole game, whose
// routes the explorer goes on from. docs/designing.md says how far the findings can be trusted.

#include <memory>

#include "analysis/audit/faults.hpp"
#include "core/search/limits.hpp"
#include "games/any_game.hpp"

namespace leeway {

class FaultSearch {
 public:
  FaultSearch() = default;
  FaultSearch(const FaultSearch&) = delete;
  FaultSearch& operator=(const FaultSearch&) = delete;
  virtual ~FaultSearch() = default;

  /// Simulates about `work` more frames, and returns whether it has ended.
  virtual bool run(std::int64_t work) = 0;

  /// Call once `run` has returned true.
  [[nodiscard]] virtual const Faults& faults() const = 0;
  [[nodiscard]] virtual std::int64_t simulated_frames() const = 0;
};

/// Throws InputError for a game that is not seen from the side.
std::unique_ptr<FaultSearch> start_fault_search(const AnyGame& game, SearchLimits limits);

}  // namespace leeway
