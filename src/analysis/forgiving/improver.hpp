#pragma once

// The `forgiving` search, after it has a first route: plans the one that a player with a timing
// error is most likely to finish. Where manoeuvres do not reach the goal, as on a top-down map, it
// polishes the first route instead.

#include <cstdint>

#include "analysis/forgiving/improver_stage.hpp"

namespace leeway {

struct ImproverSettings {
  double timing_error_ms = 0;
  /// The share of finishes that is worth giving up to save a second.
  double haste = 0;
  /// The frames that may be simulated.
  std::int64_t budget = 0;
};

class Improver {
 public:
  /// The inputs must reach the goal.
  Improver(const AnyGame& game, const Replay& inputs, ImproverSettings settings);

  /// Simulates about `work` more frames, and returns whether it has finished.
  bool run(std::int64_t work);

  /// The first route, until it has finished.
  [[nodiscard]] const Route& route() const { return route_; }
  [[nodiscard]] bool was_cut_short() const { return was_cut_short_; }
  [[nodiscard]] std::int64_t expanded() const { return earlier_expanded_ + stage_->expanded(); }
  [[nodiscard]] std::int64_t simulated_frames() const {
    return earlier_frames_ + stage_->simulated_frames();
  }
  [[nodiscard]] double share_done() const { return share_done_; }

 private:
  void step();

  AnyGame game_;
  Brief brief_;
  std::int64_t budget_;
  Route route_;
  std::unique_ptr<ImproverStage> stage_;
  bool is_done_ = false;
  bool was_cut_short_ = false;
  double share_done_ = 0;
  /// By a planning that failed.
  std::int64_t earlier_frames_ = 0;
  std::int64_t earlier_expanded_ = 0;
};

}  // namespace leeway
