#pragma once

// Plays moves and inputs in a player's head, without any error.

#include <algorithm>
#include <span>
#include <utility>

#include "analysis/player/moves.hpp"

namespace leeway {

/// A state, and the frame that comes next.
template <Game G>
struct Moment {
  G::State state;
  int frame = 0;

  [[nodiscard]] bool is_playing() const { return state.outcome == Outcome::Playing; }
};

/// How a move went.
struct Passage {
  bool is_possible = false;
  bool has_flown = false;
  /// The frame in which the body left its foothold.
  int take_off = 0;
};

/// A flight on its way.
template <Game G>
struct Midair {
  Moment<G> moment;
  /// The frames since it began, and since it began to fall.
  int flown = 0;
  int falling = 0;
};

template <SideOnGame G>
class Rehearsal {
 public:
  using State = G::State;

  /// The game must outlive it.
  explicit Rehearsal(const G& game)
      : game_(&game),
        beat_(beat_frames(game.profile())),
        can_cling_(game.profile().facts.can_wall_jump),
        can_swim_(game.level().kinds().has(Tile::Water) &&
                  game.profile().acts_as(Tile::Water) == Tile::Water) {}

  [[nodiscard]] const G& game() const { return *game_; }
  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }

  [[nodiscard]] StateBin bin_of(const State& state) const {
    return leeway::bin_of(game_->gait(state), game_->reach());
  }

  /// Whether a new move can begin: on the ground or a ladder, in water, or sliding down a wall.
  [[nodiscard]] bool has_foothold(const State& state) const {
    return !is_in_air(state) || is_borne(state);
  }

  /// Adds the move's inputs to `inputs`. A move that is not possible leaves both of no use.
  /// `on_frame` sees each frame of a flight, as a Midair.
  Passage play(const Move& move, Moment<G>& moment, Replay& inputs, auto on_frame) {
    if (move.jumps()) {
      if (!take_off(move, moment, inputs)) return {};
    } else {
      const bool is_change = moment.state.held.with(Button::Jump, false) != move.held;
      hold(moment, move.held, inputs);
      if (!is_in_air(moment.state))
        stride(moment, std::max(move.length, is_change ? beat_ : 1), is_change);
      if (!is_in_air(moment.state) || !moment.is_playing()) return {.is_possible = move.is_plain()};
    }
    Midair<G> flight{moment};
    fly(move, flight, inputs, on_frame);
    const bool has_turned = move.steer_at == Move::never || flight.flown > move.steer_at;
    return {has_turned, true, std::exchange(moment, flight.moment).frame};
  }

  Passage play(const Move& move, Moment<G>& moment, Replay& inputs) {
    return play(move, moment, inputs, [](const Midair<G>& /*flight*/) {});
  }

  /// On to the next foothold, as the move would go from here.
  void fly(const Move& move, Midair<G>& flight, Replay& inputs, auto on_frame) {
    const State& state = flight.moment.state;
    while (flight.flown < longest_flight_beats * beat_) {
      if (const Buttons held = held_in(move, flight); held != state.held)
        hold(flight.moment, held, inputs);
      advance(flight.moment);
      ++flight.flown;
      const Posture posture = game_->posture(state);
      if (!flight.moment.is_playing() || posture.footing != Footing::Air) return;
      if (flight.flown >= dwell_beats * beat_ && is_borne(state)) return;
      flight.falling = posture.fall_speed > 0 ? flight.falling + 1 : 0;
      on_frame(flight);
    }
  }

  /// Plays some inputs up to a frame. Those that are overdue are made at once.
  void follow(std::span<const Input> inputs, Moment<G>& moment, int until) {
    for (const Input& input : inputs) {
      if (input.frame >= until) break;
      advance_to(moment, input.frame);
      game_->apply(moment.state, input.action);
    }
    advance_to(moment, until);
  }

  /// The same, and then on to the next foothold.
  void follow_through(std::span<const Input> inputs, Moment<G>& moment, int until) {
    follow(inputs, moment, until);
    auto input = std::ranges::lower_bound(inputs, until, {}, &Input::frame);
    const int last_frame = until + longest_flight_beats * beat_;
    while (moment.is_playing() && moment.frame < last_frame && !has_foothold(moment.state)) {
      for (; input != inputs.end() && input->frame <= moment.frame; ++input)
        game_->apply(moment.state, input->action);
      advance(moment);
    }
  }

 private:
  static constexpr int longest_flight_beats = 40;
  static constexpr int longest_stride_beats = 3;
  /// People keep to a new direction for at least this long, or this far.
  static constexpr int dwell_beats = 2;
  static constexpr int dwell_bins = 2;

  [[nodiscard]] bool is_in_air(const State& state) const {
    return game_->posture(state).footing == Footing::Air;
  }

  [[nodiscard]] bool is_borne(const State& state) const {
    return (can_swim_ || can_cling_) && is_wet_or_clinging(state);
  }

  [[nodiscard]] bool is_wet_or_clinging(const State& state) const {
    const Gait gait = game_->gait(state);
    if (can_swim_ && game_->level().at(cell_of_feet(gait)) == Tile::Water) return true;
    const int side = state.held.direction(Button::Left, Button::Right);
    const Cell beside = cell_of(*game_, state) + Cell{side, 0};
    return can_cling_ && gait.speed == 0 && !state.held.has(Button::Jump) &&
           is_solid(game_->level().at(beside));
  }

  void advance(Moment<G>& moment) {
    game_->advance(moment.state);
    ++moment.frame;
    ++simulated_frames_;
  }

  void advance_to(Moment<G>& moment, int frame) {
    if (frame <= moment.frame) return;
    const int frames = advance_by(*game_, moment.state, frame - moment.frame);
    moment.frame += frames;
    simulated_frames_ += frames;
  }

  void hold(Moment<G>& moment, Buttons wanted, Replay& inputs) const {
    for_each_change(moment.state.held, wanted, [&](Action action) {
      inputs.push_back({moment.frame, action});
      game_->apply(moment.state, action);
    });
  }

  /// Goes on to the next bin, unless it stands still or leaves the ground.
  void stride(Moment<G>& moment, int least_frames, bool is_change) {
    const StateBin start = bin_of(moment.state);
    const int first_frame = moment.frame;
    const bool is_idle = moment.state.held == Buttons() && start.speed == 0;
    const int most_frames = std::max(least_frames, (is_idle ? 1 : longest_stride_beats) * beat_);
    while (moment.is_playing() && moment.frame - first_frame < most_frames) {
      advance(moment);
      if (is_in_air(moment.state)) return;
      const int frames = moment.frame - first_frame;
      if (frames < least_frames) continue;
      const StateBin bin = bin_of(moment.state);
      const bool dwells =
          is_change && frames < dwell_beats * beat_ && std::abs(bin.x - start.x) < dwell_bins;
      if (bin != start && !dwells) return;
    }
  }

  /// Stops on the last frame from which a jump can be made, and returns whether that is near.
  bool go_to_brink(Moment<G>& moment) {
    for (int frame = 0; frame < 2 * beat_; ++frame) {
      Moment<G> next = moment;
      advance(next);
      if (!next.is_playing() || game_->gait(next.state).is_airborne) return next.is_playing();
      moment = next;
    }
    return false;
  }

  /// In the air, a jump that is still held is simply kept.
  bool take_off(const Move& move, Moment<G>& moment, Replay& inputs) {
    if (move.is_from_brink) {
      hold(moment, move.held.with(Button::Jump, false), inputs);
      if (is_in_air(moment.state) || !go_to_brink(moment)) return false;
    }
    const State& state = moment.state;
    const bool keeps = is_in_air(state) && state.held.has(Button::Jump);
    if (!keeps && !game_->is_jump(state, press(Button::Jump))) return false;
    hold(moment, move.held, inputs);
    return true;
  }

  /// What is held after a boost, if the move has one left to make.
  [[nodiscard]] Buttons boosted(const Move& move, const State& state) const {
    const Posture posture = game_->posture(state);
    const bool may_jump =
        move.boost == Boost::All || (move.boost == Boost::AirJump && posture.air_jumps_made == 0);
    if (may_jump && game_->gait(state).rise > 0.5) return state.held.with(Button::Jump, true);
    const bool may_dash = move.boost != Boost::AirJump && !posture.has_dashed &&
                          game_->profile().buttons.has(Button::Dash);
    return state.held.with(Button::Dash, may_dash);
  }

  [[nodiscard]] Buttons held_in(const Move& move, const Midair<G>& flight) const {
    const State& state = flight.moment.state;
    if (move.boost != Boost::None && flight.falling == move.boost_after + 1)
      return boosted(move, state);
    Buttons held = state.held;
    const bool is_at_top =
        flight.falling > 0 && flight.flown >= beat_ && move.release_at != Move::never;
    if (flight.flown == move.release_at || is_at_top) held.set(Button::Jump, false);
    if (flight.flown == move.steer_at) {
      held.set(Button::Left, move.steering < 0);
      held.set(Button::Right, move.steering > 0);
    }
    return held;
  }

  const G* game_;
  int beat_;
  bool can_cling_;
  bool can_swim_;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
