#include "analysis/playback/ghosts.hpp"

#include <algorithm>
#include <utility>

#include "core/base/random.hpp"

namespace leeway {
namespace {

Trail trail_of(const AnyGame& game, const Replay& replay, int frame_limit) {
  Trail trail;
  for_each_frame(game, replay, frame_limit, [&](const AnyState& state, int /*frame*/) {
    trail.positions.push_back(game.position(state));
    trail.outcome = state.outcome;
  });
  return trail;
}

}  // namespace

GhostSample::GhostSample(AnyGame game, Route route, GhostKind kind, Noise noise, std::size_t most)
    : game_(std::move(game)), route_(std::move(route)), kind_(kind), noise_(noise) {
  if (kind == GhostKind::None) return;
  const std::size_t most_frames = std::max<std::size_t>(600'000, 2500 * most);
  runs_ = kind == GhostKind::Noisy ? noisy_run_count : route_.inputs.size() * shifts_per_input;
  size_ = std::min({runs_, most, most_frames / route_.ending.frames + 1});
}

Trail GhostSample::play(std::size_t ghost) const {
  // One run from each equal share. A fixed stride could fall on the same shift every time.
  const std::size_t first = ghost * runs_ / size_;
  const std::size_t share = (ghost + 1) * runs_ / size_ - first;
  const auto run = static_cast<std::size_t>(first + Random(0, ghost).next() % share);

  const Variations variations(route_, game_.profile().frames_per_second);
  const Variation variation =
      kind_ == GhostKind::Noisy ? variations.noisy(noise_, run) : variations.shifted(run);
  return trail_of(game_, variations.spelled_out(variation), variation.frame_limit);
}

PlayedRoute play_route(const AnyGame& game, const Replay& replay, GhostKind kind, Noise noise,
                       std::size_t most_ghosts) {
  PlayedRoute played{.route = make_route(game, replay)};
  played.trail = trail_of(game, played.route.inputs, played.route.ending.frames);
  const GhostSample sample(game, played.route, kind, noise, most_ghosts);
  for (std::size_t ghost = 0; ghost < sample.size(); ++ghost) {
    played.ghosts.push_back(sample.play(ghost));
  }
  return played;
}

}  // namespace leeway
