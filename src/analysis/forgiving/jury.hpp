#pragma once

// Tells the risk of a leg by many rollouts, whose errors no search or polish has seen.

#include <optional>
#include <vector>

#include "analysis/forgiving/leg.hpp"
#include "analysis/forgiving/rollout_judge.hpp"
#include "analysis/hands/hands.hpp"

namespace leeway {

/// A moment on the ground, from which a route can be planned anew.
template <Game G>
struct Waypoint {
  Stance<G> stance;
  /// Those who have come through, a few frames behind.
  Rollouts<G> rollouts;
  /// Of the route so far.
  std::size_t input_count = 0;
  double risk = 0;
};

template <Game G>
struct JudgedLeg {
  Replay inputs;
  /// The last is its end.
  std::vector<Waypoint<G>> waypoints;
  /// Of the whole route. Unlike a waypoint's, it counts those who will not land at the end.
  double risk = 0;
  /// In square tiles: of the rollouts' places at the end.
  double variance = 0;
};

template <SideOnGame G>
class Jury {
 public:
  /// The game and the samples must outlive the jury.
  Jury(const G& game, const ErrorSamples& samples)
      : game_(&game), samples_(&samples), judge_(game, samples) {}

  [[nodiscard]] std::int64_t simulated_frames() const {
    return simulated_frames_ + judge_.simulated_frames();
  }

  [[nodiscard]] Waypoint<G> start() const {
    return {{game_->start()}, Rollouts<G>::only(game_->start(), 0).resampled(*samples_)};
  }

  /// Empty if the leg, played as it is meant, ends neither on the ground nor at the goal.
  std::optional<JudgedLeg<G>> judge(const Waypoint<G>& from, const RouteLeg& leg) {
    const std::vector<Stance<G>> stances = stances_along(from.stance, leg);
    if (stances.empty()) return std::nullopt;
    JudgedLeg<G> judged;
    auto first = leg.inputs.begin();
    for (const Stance<G>& stance : stances) {
      const auto end = std::ranges::lower_bound(leg.inputs, stance.frame, {}, &Input::frame);
      const std::span inputs(std::exchange(first, end), end);
      const Waypoint<G>& before = judged.waypoints.empty() ? from : judged.waypoints.back();
      if (&stance == &stances.back()) {
        judge_.count_lost(before.rollouts, inputs, stance, samples_->size());
        const Rollouts<G>& survivors = judge_.survivors();
        judged.risk = before.risk + risk_of(survivors);
        if (survivors.size() > 0) judged.variance = survivors.variance();
      }
      judged.waypoints.push_back(play_to(stance, before, inputs));
    }
    judged.inputs.assign(leg.inputs.begin(), first);
    return judged;
  }

 private:
  /// In tiles. One who is nearer may yet be brought back into step.
  static constexpr double stray_across = 4;
  static constexpr double stray_below = 4.5;

  /// Finite, so that even legs which nobody comes through can be told apart.
  [[nodiscard]] double risk_of(const Rollouts<G>& survivors) const {
    return -portable_log(std::max<double>(survivors.size(), 0.25) / samples_->size());
  }

  /// On the ground, and at least half a second apart.
  std::vector<Stance<G>> stances_along(Stance<G> now, const RouteLeg& leg) {
    const int second = game_->profile().frames_per_second;
    std::vector<Stance<G>> stances;
    auto input = leg.inputs.begin();
    int due = now.frame + second / 2;
    while (now.frame < leg.end_frame + second && now.state.outcome != Outcome::Dead) {
      for (; input != leg.inputs.end() && input->frame == now.frame; ++input) {
        game_->apply(now.state, input->action);
        now.free_from[input->action.button] = now.frame + beat_frames(game_->profile());
      }
      const bool was_airborne = game_->gait(now.state).is_airborne;
      game_->advance(now.state);
      ++now.frame;
      ++simulated_frames_;
      const bool stands =
          now.state.outcome == Outcome::Playing && !game_->gait(now.state).is_airborne;
      if (stands && was_airborne) now.landed_at = now.frame;
      if (now.state.outcome == Outcome::Goal || (stands && now.frame >= leg.end_frame)) {
        stances.push_back(now);
        return stances;
      }
      if (stands && now.frame >= due) {
        stances.push_back(now);
        due = now.frame + second / 2;
      }
    }
    return {};
  }

  Waypoint<G> play_to(const Stance<G>& stance, const Waypoint<G>& from,
                      std::span<const Input> inputs) {
    const int frame = std::max(stance.frame - samples_->most(), from.rollouts.frame());
    const Gait aim = game_->gait(stance.state);
    const double aim_x = aim.feet.x - aim.speed * (stance.frame - frame);
    samples_->in_turn(inputs, from.input_count, mistimed_);
    Rollouts<G> survivors(frame);
    for (int number = 0; number < from.rollouts.size(); ++number) {
      from.rollouts.take(number, mistimed_, rollout_);
      simulated_frames_ += rollout_.play_until(*game_, frame);
      const Gait gait = game_->gait(rollout_.state);
      const bool is_near =
          std::abs(gait.feet.x - aim_x) < stray_across && gait.feet.y - aim.feet.y < stray_below;
      if (rollout_.state.outcome == Outcome::Goal || (rollout_.is_playing() && is_near)) {
        survivors.add(rollout_);
        survivors.place_last(headway(*game_, gait));
      }
    }
    const double risk = from.risk + risk_of(survivors);
    if (survivors.size() == 0) survivors = Rollouts<G>::only(stance.state, stance.frame);
    return {stance, survivors.resampled(*samples_), from.input_count + inputs.size(), risk};
  }

  const G* game_;
  const ErrorSamples* samples_;
  RolloutJudge<G> judge_;
  std::vector<Mistimed> mistimed_;
  Rollout<G> rollout_;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
