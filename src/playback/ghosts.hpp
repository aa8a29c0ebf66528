#pragma once

// The runs that get drawn: a route itself, and a sample of the mistimed runs that measure it.

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "base/random.hpp"
#include "playback/variation.hpp"

namespace leeway {

enum class GhostKind : std::uint8_t { Noisy, Shifted, None };

/// In the order of GhostKind.
inline constexpr std::array<std::string_view, 3> ghost_kind_names{"noisy", "shifted", "none"};

/// Where a run goes. Element n of `positions` is the body's centre after n frames.
struct Trail {
  std::vector<Point> positions;
  Outcome outcome = Outcome::Playing;
};

template <Game G>
Trail trail_of(const G& game, const Replay& replay, int frame_limit) {
  Trail trail;
  for (const auto& state : trace(game, replay, frame_limit)) {
    trail.positions.push_back(game.position(state));
    trail.outcome = state.outcome;
  }
  return trail;
}

/// At most `most` ghosts, and fewer on a very long route, to bound their memory.
template <Game G>
std::vector<Trail> sample_ghosts(const G& game, const Route& route, GhostKind kind, Noise noise,
                                 std::size_t most) {
  if (kind == GhostKind::None) return {};
  constexpr std::size_t most_frames = 600'000;
  const Variations variations(route, game.frames_per_second());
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

}  // namespace leeway
