#pragma once

// The runs that get drawn: a route itself, and a sample of the mistimed runs that measure it.

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "analysis/playback/variation.hpp"
#include "games/any_game.hpp"

namespace leeway {

enum class GhostKind : std::uint8_t { Noisy, Shifted, None };

/// In the order of GhostKind.
inline constexpr std::array<std::string_view, 3> ghost_kind_names{"noisy", "shifted", "none"};

/// Where a run goes. Element n of `positions` is the body's centre after n frames.
struct Trail {
  std::vector<Point> positions;
  Outcome outcome = Outcome::Playing;
};

/// Some of a route's mistimed runs, to be played one at a time.
class GhostSample {
 public:
  /// Holds at most `most`, and fewer on a very long route, to bound the memory of their trails.
  GhostSample(AnyGame game, Route route, GhostKind kind, Noise noise, std::size_t most);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] bool is_noisy() const { return kind_ == GhostKind::Noisy; }
  void set_timing_error(double milliseconds) { noise_.timing_error_ms = milliseconds; }
  /// In the profile's pixels.
  [[nodiscard]] Trail play(std::size_t ghost) const;

 private:
  AnyGame game_;
  Route route_;
  GhostKind kind_;
  Noise noise_;
  /// How many there are to choose from.
  std::size_t runs_ = 0;
  std::size_t size_ = 0;
};

/// A route with its ghosts. Positions are in the profile's pixels.
struct PlayedRoute {
  Route route;
  Trail trail;
  std::vector<Trail> ghosts;
};

/// Plays the route and a whole GhostSample.
PlayedRoute play_route(const AnyGame& game, const Replay& replay, GhostKind kind, Noise noise,
                       std::size_t most_ghosts);

}  // namespace leeway
