#pragma once

// What searches, ghosts and the view may know of a game. A game is the rules on one course; all
// that changes during play is in its State, a small value that is copied freely.

#include <algorithm>
#include <cmath>
#include <concepts>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/base/hash.hpp"
#include "core/level/course.hpp"
#include "games/input.hpp"
#include "games/profile.hpp"
#include "games/reach.hpp"

namespace leeway {

enum class Outcome : std::uint8_t { Playing, Goal, Dead };

/// A run that was stopped while still playing has timed out.
constexpr std::string_view outcome_name(Outcome outcome) {
  if (outcome == Outcome::Playing) return "timeout";
  return outcome == Outcome::Goal ? "goal" : "dead";
}

/// One part of a state, for people to read: {"vy", "-20 px/frame"}.
struct Fact {
  std::string_view name;
  std::string value;
};

template <class G>
concept Game = PlainValue<typename G::State> &&
               requires(const G game, G::State state, Action action, void (*visit)(Buttons)) {
                 { game.course() } -> std::same_as<const Course&>;
                 { game.profile() } -> std::same_as<const Profile&>;

                 { game.start() } -> std::same_as<typename G::State>;
                 { state.outcome } -> std::convertible_to<Outcome>;
                 { state.held } -> std::convertible_to<Buttons>;
                 game.apply(state, action);
                 // Simulates one frame.
                 game.advance(state);
                 { game.is_jump(state, action) } -> std::same_as<bool>;
                 { game.describe(state) } -> std::same_as<std::vector<Fact>>;

                 // A move holds some buttons for a while. These are worth trying, in a fixed order.
                 game.for_each_move(state, visit);
                 // The length of the move just begun, given the search's frame skip.
                 { game.move_frames(state, 6) } -> std::same_as<int>;
                 // The state without what makes no difference to the moves that can follow.
                 { game.key(state) } -> std::same_as<typename G::State>;

                 // Positions and distances are in pixels, and speeds in pixels a frame.
                 { game.position(state) } -> std::same_as<Point>;
                 { game.offset_to_goal(Point{}) } -> std::same_as<Point>;
                 { game.run_speed() } -> std::same_as<double>;
                 // A lower bound that no move lowers by more than its frames, so A* may rely on it.
                 { game.least_frames_to_goal(state) } -> std::same_as<int>;
               };

/// A game seen from the side, with runs and jumps.
template <class G>
concept SideOnGame = Game<G> && requires(const G game, G::State state) {
  { game.reach() } -> std::same_as<const Reach&>;
  { game.gait(state) } -> std::same_as<Gait>;
};

/// A game that knows which of its moves the quickest route can do without.
template <class G>
concept PrunableGame = Game<G> && requires(const G game, G::State state, Buttons held) {
  // Whether another move from here takes as long and leaves every choice that this one does.
  { game.is_dominated(state, held) } -> std::same_as<bool>;
  // As `least_frames_to_goal`, for one who can make only a move of so many frames at a time.
  { game.least_frames_by_moves(state, 6) } -> std::same_as<int>;
};

/// Simulates some frames, fewer if the run ends, and returns how many. A game may have a quicker
/// way to the same state than one frame after another.
template <Game G>
int advance_by(const G& game, typename G::State& state, int frames) {
  if constexpr (requires { game.advance_by(state, frames); }) {
    return game.advance_by(state, frames);
  } else {
    int done = 0;
    for (; done < frames && state.outcome == Outcome::Playing; ++done) game.advance(state);
    return done;
  }
}

/// Presses and releases whatever it takes to hold just these buttons.
template <Game G>
void hold(const G& game, typename G::State& state, Buttons wanted) {
  for_each_change(state.held, wanted, [&](Action action) { game.apply(state, action); });
}

template <Game G>
Point position_in_tiles(const G& game, const typename G::State& state) {
  const Point px = game.position(state);
  return {.x = px.x / game.profile().tile_px, .y = px.y / game.profile().tile_px};
}

/// The cell that holds the body's centre.
template <Game G>
Cell cell_of(const G& game, const typename G::State& state) {
  const Point tiles = position_in_tiles(game, state);
  return {.col = static_cast<int>(std::floor(tiles.x)),
          .row = static_cast<int>(std::floor(tiles.y))};
}

double distance_to_goal(const Game auto& game, Point from) {
  return distance({}, game.offset_to_goal(from));
}

/// How much of the straight line from the start to the goal lies behind a position, from 0 to 1.
double share_of_way(const Game auto& game, Point position) {
  const double whole = distance_to_goal(game, game.position(game.start()));
  return whole > 0 ? std::max(0.0, 1 - distance_to_goal(game, position) / whole) : 1;
}

}  // namespace leeway
