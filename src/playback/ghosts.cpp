#include "playback/ghosts.hpp"

#include <algorithm>

#include "base/random.hpp"

namespace leeway {
namespace {

template <Game G>
Trail trail_of(const G& game, const Replay& replay, int frame_limit) {
  Trail trail;
  for (const auto& state : trace(game, replay, frame_limit)) {
    trail.positions.push_back(game.position(state));
    trail.outcome = state.outcome;
  }
  return trail;
}

template <Game G>
std::vector<Trail> sample_ghosts(const G& game, const Route& route, GhostKind kind, Noise noise,
                                 std::size_t most) {
  if (kind == GhostKind::None) return {};
  constexpr std::size_t most_frames = 600'000;
  const Variations variations(route, game.profile().frames_per_second);
  const std::size_t runs = kind == GhostKind::Noisy ? noisy_run_count : variations.shifted_count();
  const std::size_t count = std::min({runs, most, most_frames / route.ending.frames + 1});

  std::vector<Trail> ghosts;
  for (std::size_t ghost = 0; ghost < count; ++ghost) {
    // One run from each equal share. A fixed stride could fall on the same shift every time.
    const std::size_t first = ghost * runs / count;
    const std::size_t share = (ghost + 1) * runs / count - first;
    const auto run = static_cast<std::size_t>(first + Random(0, ghost).next() % share);
    const Variation variation =
        kind == GhostKind::Noisy ? variations.noisy(noise, run) : variations.shifted(run);
    ghosts.push_back(trail_of(game, variations.spelled_out(variation), variation.frame_limit));
  }
  return ghosts;
}

}  // namespace

PlayedRoute play_route(const AnyGame& game, const Replay& replay, GhostKind kind, Noise noise,
                       std::size_t most_ghosts) {
  const auto play = [&](const auto& rules) {
    PlayedRoute played{.route = make_route(rules, replay)};
    played.trail = trail_of(rules, played.route.inputs, played.route.ending.frames);
    played.ghosts = sample_ghosts(rules, played.route, kind, noise, most_ghosts);
    return played;
  };
  return std::visit(play, game);
}

}  // namespace leeway
