#pragma once

#include <cmath>
#include <cstdint>
#include <utility>

#include "analysis/forgiving/manoeuvres.hpp"
#include "analysis/forgiving/rollouts.hpp"

namespace leeway {

/// Judges whether a rollout comes through a manoeuvre, or is lost: dead, or left where the rest
/// of the plan is no use to it.
///
/// Rollouts are kept a few frames behind their plan, so that one can still make the next input
/// early. The judge therefore plays a copy of the rollout on to the manoeuvre's end.
template <SideOnGame G>
class RolloutJudge {
 public:
  using State = G::State;

  /// `lag` is the largest timing error. The game must outlive the judge.
  RolloutJudge(const G& game, int lag) : game_(&game), lag_(lag) {}

  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }

  /// The frame to which rollouts move with a manoeuvre.
  [[nodiscard]] int frame_after(const Rollouts<G>& rollouts, const Manoeuvre<G>& manoeuvre) const {
    return std::max(manoeuvre.end.frame - lag_, rollouts.frame());
  }

  /// Moves the rollout to `frame_after`.
  bool keeps_up(Rollouts<G>& rollouts, int rollout, const Manoeuvre<G>& manoeuvre) {
    const int frame = frame_after(rollouts, manoeuvre);
    simulated_frames_ += rollouts.play(*game_, rollout, frame) + 1;
    State state = rollouts.state(rollout);
    const Stance<G>& end = manoeuvre.end;
    const auto comes_to = [&](auto is_there, int spare_frames) {
      bool has_come = false;
      const auto stop = [&](const State& now) { return has_come = is_there(now); };
      simulated_frames_ +=
          rollouts.play(*game_, rollout, state, frame, end.frame + spare_frames, stop);
      return state.outcome == Outcome::Playing ? has_come : state.outcome == Outcome::Goal;
    };

    const int second = game_->profile().frames_per_second;
    if (state.outcome != Outcome::Playing || end.state.outcome == Outcome::Goal) {
      return comes_to([](const State& /*now*/) { return false; }, 2 * second);
    }
    const Gait aim = game_->gait(end.state);
    if (!aim.is_airborne) {
      return comes_to([&](const State& now) { return stands_near(now, aim.feet); },
                      2 * lag_ + second / 5);
    }
    if (manoeuvre.input_count > 0 && manoeuvre.inputs().back().action == press(Button::Jump)) {
      double height = game_->position(state).y;
      const auto jumps = [&](const State& now) {
        const double before = std::exchange(height, game_->position(now).y);
        return height < before && now.held.has(Button::Jump);
      };
      return comes_to(jumps, lag_ + 1);
    }
    return std::abs(game_->gait(state).feet.x - aim.feet.x) < stray_tiles;
  }

 private:
  static constexpr double stray_tiles = 5;

  [[nodiscard]] bool stands_near(const State& state, Point aim) const {
    const Gait gait = game_->gait(state);
    return !gait.is_airborne && std::abs(gait.feet.y - aim.y) < 0.6 &&
           std::abs(gait.feet.x - aim.x) < 3;
  }

  const G* game_;
  int lag_;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
