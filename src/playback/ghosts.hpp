#pragma once

// The runs that get drawn: a route itself, and a sample of the mistimed runs that measure it.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "game/any_game.hpp"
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

/// A route with its ghosts. Positions are in the profile's pixels.
struct PlayedRoute {
  Route route;
  Trail trail;
  std::vector<Trail> ghosts;
};

/// Plays at most `most_ghosts`, and fewer on a very long route, to bound their memory.
PlayedRoute play_route(const AnyGame& game, const Replay& replay, GhostKind kind, Noise noise,
                       std::size_t most_ghosts);

}  // namespace leeway
