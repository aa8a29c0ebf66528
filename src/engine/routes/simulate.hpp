#pragma once

#include "engine/common/setup.hpp"
#include "games/playthrough.hpp"

namespace leeway {

inline constexpr Parameter frames_parameter{
    .key = "frames",
    .label = "Frames",
    .kind = Parameter::Kind::Integer,
    .max = 1e9,
    .unit = "frames",
    .help = "Stops the run after this many frames.",
};

inline std::string name_of(Outcome outcome) {
  return std::string(outcome_name(outcome));
}

struct RunEnding {
  static constexpr bool flattened = true;

  /// How the run ended.
  Outcome outcome = Outcome::Playing;
  /// How long it lasted.
  int frames = 0;
  /// The body's centre at the end, in the physics's pixels.
  double x = 0;
  /// The same, downward.
  double y = 0;
};

RunEnding run_ending(const Ending& ending);

/// What a reader must know before trusting a run.
Warnings overflow_warnings(bool has_overflowed);

struct SimulateRequest {
  Setup setup;
  Replay inputs;
  /// By default it runs until ten seconds after the last input.
  std::optional<Setting<frames_parameter, int>> frames;
};

struct Simulation {
  RunEnding ending;
  /// Coins collected.
  std::int64_t coins = 0;
  Warnings warnings;
  PhysicsFields physics;
};

Simulation simulate_replay(const SimulateRequest& request);

struct EndedPlay {
  Replay inputs;
  int frames = 0;
};

/// A replay is played for only so long after its last input, which would cut a long hold short. So
/// this lets go of everything as a play ends.
EndedPlay release_buttons(const EndedPlay& play);

}  // namespace leeway
