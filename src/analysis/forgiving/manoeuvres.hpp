#pragma once

// The moves of a forgiving plan: a stride along the ground, a take-off, or a whole flight. Inputs
// of one button are always at least a beat apart.

#include <algorithm>
#include <array>
#include <cmath>
#include <span>

#include "analysis/hands/hands.hpp"
#include "analysis/planning/heat_map.hpp"
#include "games/game.hpp"

namespace leeway {

/// A moment of a planned run.
template <Game G>
struct Stance {
  G::State state;
  int frame = 0;
  int landed_at = 0;
  /// The last frame in which the body went up.
  int rose_at = 0;
  /// The strides in a row that went nowhere.
  int waits = 0;
  /// The first frame at which each button may change again.
  PerButton<int> free_from{0};
  /// The frames that have not counted, because they were spent in tiles that the player likes.
  double enjoyed = 0;
};

/// A few inputs, and where they lead.
template <Game G>
struct Manoeuvre {
  Stance<G> end;
  std::array<Input, 8> slots{};
  int input_count = 0;

  [[nodiscard]] std::span<const Input> inputs() const {
    return std::span(slots).first(input_count);
  }
  [[nodiscard]] bool is_playing() const { return end.state.outcome == Outcome::Playing; }
};

/// Stances in one bin are so alike that a plan need seldom try more than one.
struct StanceBin {
  std::int16_t x = 0;
  std::int16_t y = 0;
  std::int8_t speed = 0;
  std::int8_t rise = 0;
  std::uint8_t held = 0;
  /// Whether it has only just landed, and how long it has waited.
  std::uint8_t rest = 0;
  int phase = 0;
  int keys = 0;

  bool operator==(const StanceBin&) const = default;
};

/// How finely stances are told apart.
struct Resolution {
  int bins_a_tile = 0;
  /// Between a standstill and top speed.
  int speed_bins = 0;
  /// Whether a stride can be a single frame, so that a jump can start from anywhere.
  bool has_nudges = false;
};

inline constexpr Resolution fine_resolution{.bins_a_tile = 2, .speed_bins = 4, .has_nudges = true};
inline constexpr Resolution coarse_resolution{.bins_a_tile = 1, .speed_bins = 2};

/// What a flight does in the air besides letting go of jump: nothing; a turn or a launch; or both.
enum class Flight : std::uint8_t { Plain, OneChange, TurnAndLaunch };

/// The bin of a body's place and motion alone.
template <SideOnGame G>
StanceBin place_of(const G& game, const typename G::State& state, Resolution resolution) {
  const Gait gait = game.gait(state);
  const auto whole = [](double value) {
    return static_cast<std::int16_t>(static_cast<int>(std::floor(value)));
  };
  const double speed = resolution.speed_bins * gait.speed / game.reach().top_speed;
  return {.x = whole(resolution.bins_a_tile * gait.feet.x),
          .y = whole(-2 * gait.feet.y),
          .speed = static_cast<std::int8_t>(std::round(std::clamp(speed, -100.0, 100.0))),
          .rise = static_cast<std::int8_t>(gait.is_airborne ? std::min(gait.rise, 100.0) : -1),
          .keys = gait.keys};
}

template <SideOnGame G>
class Manoeuvres {
 public:
  /// The game must outlive it, and so must any tile costs.
  Manoeuvres(const G& game, Resolution resolution, const TileCosts* tile_costs = nullptr)
      : game_(&game),
        tile_costs_(tile_costs),
        resolution_(resolution),
        beat_(beat_frames(game.profile())) {}

  [[nodiscard]] std::int64_t simulated_frames() const { return simulated_frames_; }

  [[nodiscard]] StanceBin bin_of(const Stance<G>& stance) const {
    StanceBin bin = place_of(*game_, stance.state, resolution_);
    bin.held = static_cast<std::uint8_t>(stance.state.held.bits());
    const int has_just_landed = stance.frame - stance.landed_at < beat_ ? 1 : 0;
    bin.rest = static_cast<std::uint8_t>(has_just_landed + 2 * std::min(stance.waits, 3));
    // Waiting is only worth anything while something else moves.
    if (stance.waits > 0) bin.phase = game_->gait(stance.state).phase;
    return bin;
  }

  /// Each way to take off, or to go on along the ground as far as the next bin.
  void for_each_stride(const Stance<G>& from, auto visit) {
    const Buttons before = from.state.held;
    game_->for_each_move(from.state, [&](Buttons held) {
      if (held.has(Button::Jump) != before.has(Button::Jump)) {
        if (game_->is_jump(from.state, press(Button::Jump))) take_off(from, held, visit);
        return;
      }
      const bool starts_running = held.has(Button::Run) && !before.has(Button::Run);
      if (starts_running && held.direction(Button::Left, Button::Right) == 0) return;
      stride(from, held, visit);
    });
  }

  /// Each way of one kind to fly from here to the ground, or to the next launch.
  void for_each_flight(const Stance<G>& from, Flight kind, auto visit) {
    Manoeuvre<G> start{from};
    start.end.waits = 0;
    const int last_frame = from.frame + longest_flight_beats * beat_;
    const auto ignore = [](const Manoeuvre<G>& /*moment*/) {};
    const auto launch = [&](const Manoeuvre<G>& moment) { for_each_launch(moment, visit); };
    const auto turn = [&](const Manoeuvre<G>& moment) {
      if (kind == Flight::OneChange) launch(moment);
      for_each_steering(moment, [&](const Manoeuvre<G>& turned) {
        if (kind == Flight::OneChange) fly(turned, last_frame, visit, ignore);
        if (kind == Flight::TurnAndLaunch) fly(turned, last_frame, ignore, launch);
      });
    };
    if (kind == Flight::Plain) {
      fly(start, last_frame, visit, ignore);
    } else {
      fly(start, last_frame, ignore, turn);
    }
  }

 private:
  static constexpr int longest_flight_beats = 30;

  [[nodiscard]] static bool is_free(const Stance<G>& stance, Button button) {
    return stance.free_from[button] <= stance.frame;
  }

  /// Returns whether fingers can do it.
  bool hold(Manoeuvre<G>& manoeuvre, Buttons wanted) const {
    Stance<G>& end = manoeuvre.end;
    bool is_playable = true;
    for_each_change(end.state.held, wanted, [&](Action action) {
      is_playable = is_playable && is_free(end, action.button);
      end.free_from[action.button] = end.frame + beat_;
      manoeuvre.slots.at(manoeuvre.input_count++) = {end.frame, action};
      game_->apply(end.state, action);
    });
    return is_playable;
  }

  void advance(Manoeuvre<G>& manoeuvre) {
    game_->advance(manoeuvre.end.state);
    ++manoeuvre.end.frame;
    ++simulated_frames_;
    if (tile_costs_ != nullptr) {
      manoeuvre.end.enjoyed += 1 - tile_costs_->at(cell_of(*game_, manoeuvre.end.state));
    }
  }

  static void offer(const Manoeuvre<G>& manoeuvre, auto& visit) {
    if (manoeuvre.end.state.outcome != Outcome::Dead) visit(manoeuvre);
  }

  void take_off(const Stance<G>& from, Buttons held, auto& visit) {
    Manoeuvre<G> jump{from};
    jump.end.waits = 0;
    if (!hold(jump, held)) return;
    advance(jump);
    offer(jump, visit);
  }

  void stride(const Stance<G>& from, Buttons held, auto& visit) {
    if (is_free(from, Button::Jump) && from.frame >= from.rose_at + beat_) {
      held.set(Button::Jump, false);
    }
    Manoeuvre<G> step{from};
    if (!hold(step, held)) return;
    const StanceBin place = place_of(*game_, from.state, resolution_);
    const auto is_in_place = [&] { return place_of(*game_, step.end.state, resolution_) == place; };

    advance(step);
    const bool has_moved = game_->position(step.end.state).x != game_->position(from.state).x;
    if (resolution_.has_nudges && step.input_count == 0 && has_moved && step.is_playing() &&
        is_in_place()) {
      visit(step);
    }
    const int last_frame = from.frame + (from.waits > 2 ? 4 : 1) * beat_;
    while (step.is_playing() && step.end.frame < last_frame && is_in_place()) advance(step);
    step.end.waits = is_in_place() ? from.waits + 1 : 0;
    offer(step, visit);
  }

  /// Returns whether it is still in the air.
  bool fly_a_beat(Manoeuvre<G>& flight) {
    Stance<G>& end = flight.end;
    for (int frame = 0; frame < beat_; ++frame) {
      const double height = game_->position(end.state).y;
      advance(flight);
      end.landed_at = end.frame;
      if (game_->position(end.state).y < height) end.rose_at = end.frame;
      if (!flight.is_playing() || !game_->gait(end.state).is_airborne) return false;
    }
    return true;
  }

  /// Flies on, and calls `on_beat` at every beat. A jump may be cut short at any beat of its rise.
  /// A full one is let go a beat after its top, where no error in the timing can cut it.
  void fly(Manoeuvre<G> flight, int last_frame, auto& on_end, auto on_beat) {
    const auto goes_on = [&](Manoeuvre<G>& moment) {
      on_beat(moment);
      if (fly_a_beat(moment) && moment.end.frame < last_frame) return true;
      offer(moment, on_end);
      return false;
    };
    while (goes_on(flight)) {
      const Stance<G>& now = flight.end;
      if (!now.state.held.has(Button::Jump)) continue;
      Manoeuvre<G> released = flight;
      if (!hold(released, now.state.held.with(Button::Jump, false))) continue;
      if (now.rose_at == now.frame) {
        while (goes_on(released)) {
        }
      } else if (now.frame >= now.rose_at + beat_) {
        flight = released;
      }
    }
  }

  void for_each_steering(const Manoeuvre<G>& moment, auto visit) const {
    const Buttons held = moment.end.state.held;
    const Buttons unsteered = held.with(Button::Left, false).with(Button::Right, false);
    for (const Buttons steered :
         {unsteered.with(Button::Right, true), unsteered, unsteered.with(Button::Left, true)}) {
      Manoeuvre<G> turned = moment;
      if (steered != held && hold(turned, steered)) visit(turned);
    }
  }

  /// An air jump, a wall jump, a bounce, a dash or a grab at a ladder starts a new flight.
  void for_each_launch(const Manoeuvre<G>& moment, auto& visit) {
    const typename G::State& state = moment.end.state;
    game_->for_each_move(state, [&](Buttons wanted) {
      const Buttons pressed = Buttons::from_bits(wanted.bits() & ~state.held.bits());
      const Buttons launchers{Button::Jump, Button::Dash, Button::Up, Button::Down};
      if ((pressed.bits() & launchers.bits()) == 0) return;
      Manoeuvre<G> launched = moment;
      if (!hold(launched, wanted)) return;
      fly_a_beat(launched);
      offer(launched, visit);
    });
  }

  const G* game_;
  const TileCosts* tile_costs_;
  Resolution resolution_;
  int beat_;
  std::int64_t simulated_frames_ = 0;
};

}  // namespace leeway
