#pragma once

// Plays a route's noisy runs, the only measure that depends on the timing error. They go abreast,
// an input at a time. Most mistiming leaves no trace once the body has landed, so many runs come to
// their next input in one state, and the frames that follow are simulated once for them all.

#include <memory>
#include <vector>

#include "analysis/playback/measures.hpp"
#include "analysis/playback/variation_player.hpp"

namespace leeway {

class NoisyRuns {
 public:
  /// The player plays this game, and holds the route. Both must outlive the runs.
  NoisyRuns(const AnyGame& game, const VariationPlayer& player, Noise noise);

  /// Simulates about `work` more frames, and returns whether every run has ended.
  bool run(std::int64_t work);

  [[nodiscard]] int ended() const { return static_cast<int>(progress_.size()); }
  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }

  /// Call once every run has ended, or before any has begun.
  [[nodiscard]] NoisySummary summary() const;

 private:
  /// A run's way from a state to its next input, or else to its last frame.
  struct Leg {
    int state = 0;
    int frames = 0;
    /// In `cohort_`.
    int run = 0;
  };

  void begin_cohort();
  void begin_round();
  /// Plays all the waiting legs that set out from one state.
  void play_from_next_state();
  [[nodiscard]] Leg leg_of(int run, std::size_t input, int state) const;
  void end_run(const Ending& ending);

  const AnyGame* game_;
  const Route* route_;
  Noise noise_;
  Variations variations_;
  std::unique_ptr<Branches> branches_;

  /// The runs that go abreast.
  std::vector<Variation> cohort_;
  /// The input that this round's legs lead to.
  std::size_t input_ = 0;
  /// The last is played first.
  std::vector<Leg> legs_;
  std::vector<Leg> next_legs_;

  std::int64_t simulated_frames_ = 0;
  int finishes_ = 0;
  /// The share of the way that each run covered.
  std::vector<double> progress_;
};

}  // namespace leeway
