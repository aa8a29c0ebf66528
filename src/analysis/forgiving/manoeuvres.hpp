#pragma once

// The moves of a forgiving plan: a stride along the ground, or a whole flight. Inputs of one button
// are always at least a beat apart.

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <span>

#include "analysis/forgiving/stance.hpp"
#include "analysis/hands/hands.hpp"
#include "games/game.hpp"

namespace leeway {

/// A few inputs, and where they have led so far.
template <Game G>
struct Manoeuvre {
  Stance<G> end;
  std::array<Input, 8> slots{};
  std::uint8_t input_count = 0;
  /// Those made by choice in the air.
  std::uint8_t changes = 0;
  /// Whether a wall has held the body up, which may bring mistimed runs back into step.
  bool has_bumped = false;

  [[nodiscard]] std::span<const Input> inputs() const {
    return std::span(slots).first(input_count);
  }
  /// The frames in which a button other than jump changes.
  [[nodiscard]] int steerings() const {
    int count = 0;
    int last_frame = -1;
    for (const auto& [frame, action] : inputs()) {
      if (action.button != Button::Jump && std::exchange(last_frame, frame) != frame) ++count;
    }
    return count;
  }
  [[nodiscard]] bool is_playing() const { return end.state.outcome == Outcome::Playing; }
};

template <SideOnGame G>
class Manoeuvres {
 public:
  /// The game must outlive it.
  explicit Manoeuvres(const G& game) : game_(&game), beat_(beat_frames(game.profile())) {}

  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }
  [[nodiscard]] int beat() const { return beat_; }

  [[nodiscard]] bool is_in_air(const Manoeuvre<G>& manoeuvre) const {
    return manoeuvre.is_playing() && game_->gait(manoeuvre.end.state).is_airborne;
  }

  /// Each way to begin by changing one button or by setting off at a run, after some frames on the
  /// ground.
  void for_each_start(const Stance<G>& from, int delay, auto visit) {
    Manoeuvre<G> moment{from};
    advance(moment, delay);
    if (!moment.is_playing() || is_in_air(moment)) return;
    const typename G::State& state = moment.end.state;
    game_->for_each_move(state, [&](Buttons held) {
      const bool jumps = held.has(Button::Jump) != state.held.has(Button::Jump);
      const bool starts_running = held.has(Button::Run) && !state.held.has(Button::Run);
      if (held == state.held || (jumps && !game_->is_jump(state, press(Button::Jump)))) return;
      if (starts_running && held.direction(Button::Left, Button::Right) == 0) return;
      Manoeuvre<G> start = moment;
      if (!hold(start, held)) return;
      visit(start, jumps);
      const bool sets_off = state.held.direction(Button::Left, Button::Right) == 0 &&
                            held.direction(Button::Left, Button::Right) != 0;
      if (sets_off && can_take_up_run(start) && hold(start, held.with(Button::Run, true)))
        visit(start, jumps);
    });
  }

  /// Goes on along the ground for a beat, or longer if it has long been waiting. It may step off.
  void stride(Manoeuvre<G>& step) {
    let_go_of_jump(step);
    const Point from = position_in_tiles(*game_, step.end.state);
    advance(step, (step.end.waits > 2 ? 4 : 1) * beat_);
    const bool is_in_place = distance(from, position_in_tiles(*game_, step.end.state)) < 0.02;
    step.end.waits = is_in_place ? step.end.waits + 1 : 0;
  }

  /// Flies on to the ground, or for as long as one manoeuvre may last.
  void fly(Manoeuvre<G>& flight) {
    for (int beats = 0; beats < longest_flight_beats && fly_on(flight, beat_); ++beats)
      let_go_of_jump(flight);
  }

  /// Each way to cut a flight short by letting go of jump.
  void for_each_cut(const Manoeuvre<G>& flight, auto visit) {
    for_each_beat(flight, [&](const Manoeuvre<G>& moment) {
      const Buttons held = moment.end.state.held;
      if (auto cut = changed(moment, held.with(Button::Jump, false))) visit(*cut);
      return held.has(Button::Jump);
    });
  }

  /// Each way to steer the rest of a flight, and each way to launch a new one from it: an air jump,
  /// a wall jump, a bounce, a dash or a grab at a ladder. A launch is played for its first beat.
  void for_each_turn(const Manoeuvre<G>& flight, auto visit_steered, auto visit_launched) {
    const Buttons launchers{Button::Jump, Button::Dash, Button::Up, Button::Down};
    for_each_beat(flight, [&](const Manoeuvre<G>& moment) {
      const Buttons held = moment.end.state.held;
      const Buttons unsteered = held.with(Button::Left, false).with(Button::Right, false);
      for (const Buttons wanted :
           {unsteered, unsteered.with(Button::Right, true), unsteered.with(Button::Left, true)}) {
        if (auto steered = changed(moment, wanted)) visit_steered(*steered);
      }
      game_->for_each_move(moment.end.state, [&](Buttons wanted) {
        if ((wanted.bits() & ~held.bits() & launchers.bits()) == 0) return;
        if (auto launched = changed(moment, wanted)) {
          fly_on(*launched, beat_);
          visit_launched(*launched);
        }
      });
      return true;
    });
  }

 private:
  static constexpr int longest_flight_beats = 30;

  [[nodiscard]] bool can_take_up_run(const Manoeuvre<G>& manoeuvre) const {
    const typename G::State& state = manoeuvre.end.state;
    bool is_offered = false;
    game_->for_each_move(state, [&](Buttons held) { is_offered |= held.has(Button::Run); });
    return is_offered && !state.held.has(Button::Run);
  }

  /// Returns whether fingers can do it.
  bool hold(Manoeuvre<G>& manoeuvre, Buttons wanted) const {
    Stance<G>& end = manoeuvre.end;
    bool is_playable = true;
    for_each_change(end.state.held, wanted, [&](Action action) {
      is_playable = is_playable && end.free_from[action.button] <= end.frame;
      end.free_from[action.button] = end.frame + beat_;
      manoeuvre.slots.at(manoeuvre.input_count++) = {end.frame, action};
      game_->apply(end.state, action);
    });
    return is_playable;
  }

  /// A full jump is let go a beat after its top, where no error in the timing can cut it.
  void let_go_of_jump(Manoeuvre<G>& manoeuvre) const {
    const Stance<G>& now = manoeuvre.end;
    const bool is_due = now.frame >= std::max(now.rose_at + beat_, now.free_from[Button::Jump]);
    if (now.state.held.has(Button::Jump) && is_due)
      hold(manoeuvre, now.state.held.with(Button::Jump, false));
  }

  void advance(Manoeuvre<G>& manoeuvre, int frames) {
    Stance<G>& end = manoeuvre.end;
    const Gait before = game_->gait(end.state);
    const int done = advance_by(*game_, end.state, frames);
    end.frame += done;
    simulated_frames_ += done;
    const Point feet = game_->gait(end.state).feet;
    if (feet.y < before.feet.y) end.rose_at = end.frame;
    const bool pushes = before.speed * end.state.held.direction(Button::Left, Button::Right) > 0;
    if (pushes && std::abs(feet.x - before.feet.x) < 0.9 * done * std::abs(before.speed))
      manoeuvre.has_bumped = true;
  }

  /// Returns whether it is still in the air. Otherwise it stops in the frame that it lands.
  bool fly_on(Manoeuvre<G>& flight, int frames) {
    const Stance<G> before = flight.end;
    advance(flight, frames);
    flight.end.waits = 0;
    if (is_in_air(flight) || !flight.is_playing()) return flight.is_playing();
    flight.end = before;
    do {
      advance(flight, 1);
    } while (is_in_air(flight));
    flight.end.waits = 0;
    flight.end.landed_at = flight.end.frame;
    return false;
  }

  /// Until the flight lands, or `visit` returns false.
  void for_each_beat(Manoeuvre<G> flight, auto visit) {
    for (int beats = 0; beats < longest_flight_beats; ++beats) {
      if (!visit(flight) || !fly_on(flight, beat_)) return;
      let_go_of_jump(flight);
    }
  }

  /// Empty if that is no change, or one that fingers cannot make yet.
  [[nodiscard]] std::optional<Manoeuvre<G>> changed(const Manoeuvre<G>& moment,
                                                    Buttons wanted) const {
    if (wanted == moment.end.state.held) return std::nullopt;
    Manoeuvre<G> other = moment;
    if (!hold(other, wanted)) return std::nullopt;
    ++other.changes;
    return other;
  }

  const G* game_;
  int beat_;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
