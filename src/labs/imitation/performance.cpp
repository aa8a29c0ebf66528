#include "labs/imitation/performance.hpp"

#include <algorithm>
#include <cmath>

#include "analysis/playback/tally.hpp"
#include "core/level/tile_values.hpp"
#include "io/replays/replay_file.hpp"

namespace leeway {
namespace {

constexpr int time_limit_seconds = 200;
constexpr int patience_seconds = 4;

template <SideOnGame G>
Route played_by(const G& game, Controller& controller) {
  const int second = game.profile().frames_per_second;
  TileValues<char> is_visited(*game.course().level);
  Route route;
  Buttons held;
  int progressed_at = 0;
  let_play(game, game.start(), controller, [&](const G::State& state) {
    const int frame = route.ending.frames;
    for_each_change(held, state.held,
                    [&](Action action) { route.inputs.push_back({frame, action}); });
    held = state.held;
    route.ending = {state.outcome, frame + 1, game.position(state)};
    const Cell cell = cell_of(game, state);
    if (game.course().level->contains(cell) && is_visited.at(cell) == 0) progressed_at = frame;
    is_visited.set(cell, 1);
    return frame < time_limit_seconds * second &&
           frame - progressed_at < patience_seconds * second &&
           route.inputs.size() < max_replay_inputs / 2;
  });
  return route;
}

/// A stomp throws the body up as its enemy goes.
int stomps_in(const std::vector<FullPlatformer::State>& states) {
  int stomps = 0;
  for (std::size_t frame = 1; frame < states.size(); ++frame) {
    const FullPlatformer::State& after = states[frame];
    const auto is_gone = [&](AwakeEnemies::Enemy member) {
      return !std::ranges::contains(after.enemies.all(), member.id, &AwakeEnemies::Enemy::id);
    };
    const bool has_bounced = states[frame - 1].vy >= 0 && after.vy < 0;
    if (has_bounced && std::ranges::any_of(states[frame - 1].enemies.all(), is_gone)) ++stomps;
  }
  return stomps;
}

/// The other games have no enemies.
int stomps_in(const auto& /*states*/) {
  return 0;
}

template <Game G>
Performance performance_in(const G& game, const Replay& inputs, int frames) {
  const std::vector<typename G::State> states = trace(game, inputs, frames);
  const Tally tally = take_tally(game, inputs, frames);
  const auto tiles_left = [&](const G::State& state) {
    return distance_to_goal(game, game.position(state)) / game.profile().tile_px;
  };
  const double score =
      (42 + 12) * stomps_in(states) +
      std::floor(std::max(tiles_left(states.front()) - tiles_left(states.back()), 0.0)) +
      16 * static_cast<double>(tally.coins.size());
  if (tally.ending.outcome != Outcome::Goal) return {score};
  const int seconds = tally.ending.frames / game.profile().frames_per_second;
  return {score + 1024 + 8 * std::max(time_limit_seconds - seconds, 0), true};
}

}  // namespace

Route play_alone(const AnyGame& game, Controller& controller) {
  const auto play = [&]<class G>(const G& typed) {
    if constexpr (SideOnGame<G>) return played_by(typed, controller);
    return Route{};
  };
  return std::visit(play, game);
}

Performance performance_of(const AnyGame& game, const Replay& inputs, int frames) {
  return std::visit([&](const auto& typed) { return performance_in(typed, inputs, frames); }, game);
}

}  // namespace leeway
