#pragma once

#include <memory>

#include "analysis/forgiving/improver_budget.hpp"
#include "analysis/forgiving/rollout_search.hpp"
#include "games/any_game.hpp"

namespace leeway {

/// A RolloutSearch or a Polish of any game.
class ImproverStage {
 public:
  ImproverStage() = default;
  ImproverStage(const ImproverStage&) = delete;
  ImproverStage& operator=(const ImproverStage&) = delete;
  virtual ~ImproverStage() = default;

  /// Does one small task. A polish always ends as `Found`.
  virtual SearchState step() = 0;
  [[nodiscard]] virtual Replay inputs() const = 0;
  [[nodiscard]] virtual std::int64_t simulated_frames() const = 0;
  [[nodiscard]] virtual std::int64_t expanded() const { return 0; }
};

// The game, the table and the samples must outlive the stage.

/// The game must be seen from the side.
std::unique_ptr<ImproverStage> make_search_stage(const AnyGame& game, const CostToGo& table,
                                                 const RolloutSettings& settings,
                                                 const ErrorSamples& samples);

/// The inputs must reach the goal.
std::unique_ptr<ImproverStage> make_polish_stage(const AnyGame& game, const Replay& inputs,
                                                 const ErrorSamples& samples, Prices prices,
                                                 const PolishSettings& settings);

}  // namespace leeway
