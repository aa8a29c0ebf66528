#pragma once

#include <cstdint>
#include <memory>

#include "analysis/playback/route.hpp"
#include "analysis/player/style.hpp"
#include "games/any_game.hpp"

namespace leeway {

/// A sighted player of some style who plays one course again and again.
class SimulatedPlays {
 public:
  SimulatedPlays() = default;
  SimulatedPlays(const SimulatedPlays&) = delete;
  SimulatedPlays& operator=(const SimulatedPlays&) = delete;
  virtual ~SimulatedPlays() = default;

  /// Simulates about `work` more frames, and returns whether a play has ended: at the goal, in
  /// death or by giving up. The call after that begins the next play.
  virtual bool run(std::int64_t work) = 0;

  /// The play in progress, or the one that has just ended.
  [[nodiscard]] virtual const Route& play() const = 0;

  /// Plays once from start to end.
  const Route& play_once();
};

/// The game must be a platformer.
std::unique_ptr<SimulatedPlays> simulate_plays(const AnyGame& game, const Style& style,
                                               std::uint64_t seed);

}  // namespace leeway
