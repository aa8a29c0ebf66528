#pragma once

// Five times a second the player glances at the screen, works out where the inputs already on their
// way will leave them, and decides on those that follow. Their fingers then make each of those a
// little early or late.

#include <algorithm>
#include <cmath>

#include "analysis/player/fingers.hpp"
#include "analysis/player/habits.hpp"
#include "analysis/player/morale.hpp"
#include "analysis/player/player.hpp"

namespace leeway {

template <SideOnGame G>
class SightedPlayer final : public Player {
 public:
  using State = G::State;

  /// The imagination and the habits must outlive the player.
  SightedPlayer(Imagination<G>& imagination, Habits<G>& habits, const Reflexes& reflexes,
                const State& start)
      : game_(&imagination.game()),
        imagination_(&imagination),
        habits_(&habits),
        reflexes_(reflexes),
        glance_frames_(2 * beat_frames(game_->profile())),
        now_{start},
        morale_(game_->level(), game_->profile()),
        trail_{gait(), gait().feet} {}

  [[nodiscard]] std::unique_ptr<Player> copy_with(const Reflexes& reflexes) const override {
    auto copy = std::make_unique<SightedPlayer>(*this);
    copy->reflexes_ = reflexes;
    return copy;
  }
  [[nodiscard]] AnyState state() const override { return AnyState(now_.state); }
  [[nodiscard]] Outcome outcome() const override { return now_.state.outcome; }
  [[nodiscard]] Gait gait() const override { return game_->gait(now_.state); }
  [[nodiscard]] const Footprints& trail() const override { return trail_; }
  [[nodiscard]] int frame() const override { return now_.frame; }
  [[nodiscard]] bool has_given_up() const override { return morale_.has_given_up(now_.frame); }
  void record_into(Replay& replay) override { record_ = &replay; }

  void come_late(int frames) override { game_->wind_clocks(now_.state, frames); }

  void recite(const Replay& inputs, int frames, Random& random) override {
    commit({inputs, frames}, random);
    blind_until_ = frames;
  }

  std::int64_t play_on(Random& random, const OnFrame& on_frame) override {
    const std::int64_t before = imagination_->simulated_frames();
    if (!has_leapt_ && had_foothold_ && morale_.is_desperate(now_.frame)) leap(random);
    if (now_.frame < blind_until_) {
      morale_.excuse(glance_frames_);
    } else {
      glance(random);
    }
    for (int frame = 0; frame < glance_frames_ && now_.is_playing(); ++frame) {
      advance();
      if (on_frame) on_frame(state());
    }
    return imagination_->simulated_frames() - before + glance_frames_;
  }

 private:
  /// One who has lost track of the enemies plays as if there were none, for this many glances.
  static constexpr int oversight_glances = 3;
  /// In lives. A flight that has gone wrong by less than this is left alone.
  static constexpr double least_alarm = 0.02;
  /// In tiles. A player who is behind their pace, or ahead of it, makes up no more than this.
  static constexpr double longest_lag = 8;
  /// The glances for which a rest must be safe, and the most that a leap runs up for.
  static constexpr int rest_glances = 5;
  static constexpr int run_up_glances = 10;

  void advance() {
    const bool is_as_meant = fingers_.make(now_.frame, [&](Action action) {
      game_->apply(now_.state, action);
      if (record_ != nullptr) record_->push_back({now_.frame, action});
    });
    is_surprised_ = is_surprised_ || !is_as_meant;
    game_->advance(now_.state);
    ++now_.frame;

    const bool has_foothold = now_.is_playing() && imagination_->has_foothold(now_.state);
    const bool has_landed = !std::exchange(had_foothold_, has_foothold);
    if (has_foothold && (has_landed || now_.frame % glance_frames_ == 0))
      morale_.note(imagination_->value_of(now_.state), now_.frame);
    const Gait moving = gait();
    trail_.follow(moving);
    const double gain = std::abs(moving.speed) - reflexes_.pace * game_->reach().top_speed;
    lead_ = std::clamp(lead_ + gain, -longest_lag, longest_lag);
  }

  void glance(Random& random) {
    if (random.uniform() < reflexes_.oversight_rate * glance_frames_)
      oversight_until_ = now_.frame + oversight_glances * glance_frames_;
    Moment<G> seen = now_;
    game_->limit_to(now_.frame < oversight_until_ ? Sight::Terrain : Sight::Screen, seen.state);
    const std::vector<Actor> actors = game_->actors(seen.state, Sleepers::LeftOut);
    has_company_ = has_company(actors, gait().feet);
    const bool sees_more = std::exchange(actor_count_, actors.size()) < actors.size();

    // A thing is on the screen for half a glance before it is seen. The first plan is made before
    // the clock starts.
    const int soonest = now_.frame == 0 ? 0 : now_.frame + reflexes_.delay - glance_frames_ / 2;
    const int next_soonest = now_.frame + reflexes_.delay + glance_frames_ / 2;
    if ((std::exchange(is_surprised_, false) || sees_more) && plan_end_ > soonest)
      reconsider(seen, soonest, next_soonest, random);
    while (plan_end_ < next_soonest) {
      const Situation<G> situation = situation_at(seen, std::max(plan_end_, soonest), next_soonest);
      const std::optional<Leg> pause = rest(situation);
      commit(pause ? *pause : habits_->decide(situation).first, random);
    }
  }

  /// On the ground it is all thought out anew. A flight is changed only if it has gone wrong.
  void reconsider(const Moment<G>& seen, int soonest, int next_soonest, Random& random) {
    Fingers kept = fingers_;
    fingers_.take_back(soonest);
    plan_end_ = soonest;
    const Situation<G> situation = situation_at(seen, soonest, next_soonest);
    if (imagination_->has_foothold(situation.start.state)) return;

    Moment<G> end = situation.start;
    const auto left = std::ranges::lower_bound(kept.meant(), soonest, {}, &Input::frame);
    imagination_->follow_through({left, kept.meant().end()}, end, soonest);
    const double value = imagination_->value_of(end.state);
    const double cost = value + (actor_count_ > 0 ? imagination_->threat_in(end.state) : 0);
    if (cost > hoped_ + least_alarm) {
      const Decision change = habits_->decide(situation);
      if (change.cost < cost || end.state.outcome == Outcome::Dead) {
        commit(change.first, random);
        return;
      }
    }
    fingers_ = std::move(kept);
    plan_end_ = std::max(end.frame, soonest);
    fingers_.take_back(plan_end_);
    hoped_ = value;
  }

  /// It points into the fingers' inputs.
  Situation<G> situation_at(const Moment<G>& seen, int start, int next_start) {
    const Replay& meant = fingers_.meant();
    Situation<G> situation{.earlier = seen,
                           .pending = meant,
                           .start = seen,
                           .next_start = next_start,
                           .has_company = has_company_,
                           .hoped = hoped_,
                           .aspiration = morale_.aspiration(),
                           .impatience = morale_.impatience(start, has_company_)};
    if (const int earlier = start - reflexes_.slack(); earlier > now_.frame) {
      imagination_->follow(meant, situation.earlier, earlier);
      situation.pending = {std::ranges::lower_bound(meant, earlier, {}, &Input::frame),
                           meant.end()};
    }
    situation.is_fresh_from_air = !imagination_->has_foothold(situation.earlier.state);
    situation.start = situation.earlier;
    imagination_->follow(situation.pending, situation.start, start);
    return situation;
  }

  /// One who is ahead of their pace lets go of everything for a moment, if that costs nothing.
  std::optional<Leg> rest(const Situation<G>& situation) {
    if (reflexes_.pace >= 1 || lead_ <= 0) return std::nullopt;
    Moment<G> moment = situation.start;
    if (!moment.is_playing() || game_->gait(moment.state).is_airborne) return std::nullopt;
    Leg pause{.end = situation.next_start, .value = imagination_->value_of(moment.state)};
    for_each_change(moment.state.held, {},
                    [&](Action action) { pause.inputs.push_back({moment.frame, action}); });
    imagination_->follow_through(pause.inputs, moment,
                                 moment.frame + rest_glances * glance_frames_);
    if (imagination_->value_of(moment.state) > pause.value + 2 * least_alarm) return std::nullopt;
    morale_.excuse(pause.end - situation.start.frame);
    return pause;
  }

  /// One who sees no way on runs at whatever is in the way, and jumps as late as they dare.
  void leap(Random& random) {
    const Repertoire& moves = imagination_->policy().moves();
    const bool is_leftward = game_->offset_to_goal(game_->position(now_.state)).x < 0;
    const Move& run = moves[moves.coasting(is_leftward ? -top_speed_class : top_speed_class)];
    Moment<G> moment = now_;
    Leg leg;
    while (moment.is_playing() && moment.frame < now_.frame + run_up_glances * glance_frames_) {
      Moment<G> next = moment;
      Replay inputs = leg.inputs;
      if (imagination_->play(run, next, inputs).has_flown) break;
      leg.inputs = std::move(inputs);
      moment = next;
    }
    imagination_->play({run.held.with(Button::Jump, true)}, moment, leg.inputs);
    leg.end = moment.frame;
    fingers_.take_back(0);
    commit(leg, random);
    blind_until_ = leg.end;
    has_leapt_ = true;
  }

  void commit(const Leg& leg, Random& random) {
    fingers_.commit(leg.inputs, reflexes_, now_.frame, random);
    plan_end_ = std::max(leg.end, plan_end_ + 1);
    hoped_ = leg.value;
  }

  const G* game_;
  Imagination<G>* imagination_;
  Habits<G>* habits_;
  Reflexes reflexes_;
  int glance_frames_;
  Moment<G> now_;
  bool had_foothold_ = false;
  Fingers fingers_;
  /// The frame up to which the inputs are decided, and the cost to go that is expected then.
  int plan_end_ = 0;
  double hoped_ = 0;
  int blind_until_ = 0;
  int oversight_until_ = 0;
  /// Whether an input has gone astray since the last glance.
  bool is_surprised_ = false;
  std::size_t actor_count_ = 0;
  bool has_company_ = false;
  Morale morale_;
  bool has_leapt_ = false;
  /// The tiles by which the player is ahead of their pace.
  double lead_ = 0;
  Footprints trail_;
  Replay* record_ = nullptr;
};

}  // namespace leeway
