#pragma once

#include <memory>

#include "analysis/forgiving/tactics.hpp"
#include "analysis/playback/route.hpp"
#include "core/search/limits.hpp"

namespace leeway {

/// The planning of a route, or the polish of one, in any game.
class ImproverStage {
 public:
  ImproverStage() = default;
  ImproverStage(const ImproverStage&) = delete;
  ImproverStage& operator=(const ImproverStage&) = delete;
  virtual ~ImproverStage() = default;

  /// Does one small task. It ends as `Found` if its inputs reach the goal, as a polish's always do.
  virtual SearchState step() = 0;
  [[nodiscard]] virtual Replay inputs() const = 0;
  [[nodiscard]] virtual std::int64_t simulated_frames() const = 0;
  [[nodiscard]] virtual std::int64_t expanded() const { return 0; }
  /// Whether the budget ran out.
  [[nodiscard]] virtual bool was_cut_short() const = 0;
  [[nodiscard]] virtual double share_done() const = 0;
};

// The route must reach the goal. The game must outlive the stage, which ends once it has simulated
// its budget of frames.

/// The game must be seen from the side.
std::unique_ptr<ImproverStage> make_planning_stage(const AnyGame& game, const Route& route,
                                                   const Brief& brief, std::int64_t budget);

std::unique_ptr<ImproverStage> make_polish_stage(const AnyGame& game, const Route& route,
                                                 const Brief& brief, std::int64_t budget);

}  // namespace leeway
