#pragma once

#include <cmath>
#include <cstdint>

#include "analysis/forgiving/rollouts.hpp"
#include "analysis/forgiving/stance.hpp"
#include "core/base/random.hpp"

namespace leeway {

/// In tiles: how far along a run is, with the lead that its speed is worth.
double headway(const SideOnGame auto& game, const Gait& gait) {
  return gait.feet.x + game.reach().startup_frames * gait.speed;
}

/// Judges which rollouts come through a manoeuvre, and which are lost: dead, or left where the rest
/// of the plan is no use to them.
///
/// Rollouts are kept a few frames behind their plan, so that one can still make the next input
/// early. The judge plays each on from there to the manoeuvre's end.
template <SideOnGame G>
class RolloutJudge {
 public:
  /// The game and the samples must outlive the judge.
  RolloutJudge(const G& game, const ErrorSamples& samples)
      : game_(&game), samples_(&samples), lag_(samples.most()) {}

  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }
  /// Of the last manoeuvre, if it was judged to the end.
  [[nodiscard]] const Rollouts<G>& survivors() const { return survivors_; }
  /// There must be a survivor.
  [[nodiscard]] double risk() const { return portable_log(1 + lost_weight_ / survivors_.weight()); }

  /// Returns how many are lost. It stops at the first past `tolerated`.
  int count_lost(const Rollouts<G>& rollouts, std::span<const Input> inputs, const Stance<G>& end,
                 int tolerated) {
    const int frame = std::max(end.frame - lag_, rollouts.frame());
    survivors_.restart(frame);
    samples_->by_role(inputs, mistimed_);
    aim_ = game_->gait(end.state);
    int lost = 0;
    lost_weight_ = 0;
    for (const int number : samples_->riskiest_first()) {
      rollouts.take(number, mistimed_, rollout_);
      play_until(frame);
      survivors_.add(rollout_);
      if (keeps_up(end)) continue;
      survivors_.drop_last();
      lost_weight_ += rollout_.weight;
      if (++lost > tolerated) break;
    }
    return lost;
  }

 private:
  /// In tiles.
  static constexpr double stray_in_air = 5;
  static constexpr double sag_in_air = 1.5;
  static constexpr double stray_on_ground = 3;
  /// A landing that lasts fewer frames than this may go unseen.
  static constexpr int look_frames = 3;

  void play_until(int frame) { simulated_frames_ += rollout_.play_until(*game_, frame); }

  [[nodiscard]] bool stands_near() const {
    const Gait gait = game_->gait(rollout_.state);
    return rollout_.is_playing() && !gait.is_airborne &&
           std::abs(gait.feet.y - aim_.feet.y) < 0.6 &&
           std::abs(gait.feet.x - aim_.feet.x) < stray_on_ground;
  }

  /// Returns whether it stands near the aim by some frame, and stops there.
  bool lands_by(int frame) {
    while (!stands_near()) {
      if (rollout_.frame >= frame || !rollout_.is_playing()) return false;
      play_until(std::min(rollout_.frame + look_frames, frame));
    }
    return true;
  }

  bool keeps_up(const Stance<G>& leader) {
    const int end = leader.frame;
    const bool has_finished = leader.state.outcome == Outcome::Goal;
    const int second = game_->profile().frames_per_second;
    if (has_finished) play_until(end + 2 * second);
    if (has_finished || !rollout_.is_playing()) return rollout_.state.outcome == Outcome::Goal;

    // One that lands early and runs on may yet be saved by the next input. One that stops may not.
    const bool goes_on = leader.state.held.direction(Button::Left, Button::Right) != 0;
    const bool has_landed = goes_on && !aim_.is_airborne && lands_by(end);
    play_until(goes_on || mistimed_.empty() ? end : end + lag_);
    const Gait gait = game_->gait(rollout_.state);
    survivors_.place_last(headway(*game_, gait));
    if (has_landed || rollout_.state.outcome == Outcome::Goal) return true;
    if (!aim_.is_airborne) return lands_by(end + 2 * lag_ + second / 5);
    return rollout_.is_playing() && std::abs(gait.feet.x - aim_.feet.x) < stray_in_air &&
           gait.feet.y - gait.rise < aim_.feet.y - aim_.rise + sag_in_air;
  }

  const G* game_;
  const ErrorSamples* samples_;
  std::vector<Mistimed> mistimed_;
  /// The largest timing error.
  int lag_;
  Gait aim_;
  Rollout<G> rollout_;
  Rollouts<G> survivors_;
  double lost_weight_ = 0;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
