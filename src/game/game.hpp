#pragma once

// What searches, ghosts and the view may know of a game. A game is the rules on one course; all
// that changes during play is in its State, a small value that is copied freely.

#include <algorithm>
#include <concepts>
#include <cstdint>
#include <string_view>

#include "base/geometry.hpp"
#include "base/hash.hpp"
#include "game/input.hpp"
#include "level/course.hpp"

namespace leeway {

enum class Outcome : std::uint8_t { Playing, Goal, Dead };

/// A run that was stopped while still playing has timed out.
constexpr std::string_view outcome_name(Outcome outcome) {
  if (outcome == Outcome::Playing) return "timeout";
  return outcome == Outcome::Goal ? "goal" : "dead";
}

template <class G>
concept Game = PlainValue<typename G::State> &&
               requires(const G game, G::State state, Action action, void (*visit_action)(Action),
                        void (*visit_state)(const typename G::State&)) {
                 { game.start() } -> std::same_as<typename G::State>;
                 { state.outcome } -> std::convertible_to<Outcome>;
                 game.apply(state, action);
                 // Simulates one frame.
                 game.advance(state);

                 // The single actions worth trying, in a fixed order.
                 game.for_each_action(state, visit_action);
                 // Every state that one frame with any inputs at all can lead to.
                 game.for_each_next_frame(state, visit_state);
                 { game.is_jump(state, action) } -> std::same_as<bool>;

                 { game.frames_per_second() } -> std::same_as<int>;
                 // Positions and distances are in pixels, and speeds in pixels a frame.
                 { game.position(state) } -> std::same_as<Point>;
                 { game.distance_to_goal(Point{}) } -> std::same_as<double>;
                 { game.run_speed() } -> std::same_as<double>;
                 // A lower bound that falls by at most 1 a frame, so A* may rely on it.
                 { game.least_frames_to_goal(state) } -> std::same_as<int>;
                 { game.course() } -> std::same_as<const Course&>;
               };

/// How much of the straight line from the start to the goal lies behind a position, from 0 to 1.
double share_of_way(const Game auto& game, Point position) {
  const double whole = game.distance_to_goal(game.position(game.start()));
  return whole > 0 ? std::max(0.0, 1 - game.distance_to_goal(position) / whole) : 1;
}

}  // namespace leeway
