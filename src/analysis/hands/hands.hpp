#pragma once

// What fingers can do, and how they err. Noisy runs, the rollouts that plan a forgiving route and
// the simulated player all mistime their inputs by these rules.

#include <algorithm>
#include <cmath>
#include <span>

#include "games/input.hpp"
#include "games/profile.hpp"

namespace leeway {

/// The frames that a finger needs between two inputs of one button: 100 ms, rounded up.
inline int beat_frames(const Profile& profile) {
  return (profile.frames_per_second + 9) / 10;
}

/// The inputs that follow the previous one of their button by less than a beat.
inline int count_hurried(std::span<const Input> inputs, const Profile& profile) {
  PerButton<int> free_from(0);
  int hurried = 0;
  for (const Input& input : inputs) {
    if (input.frame < free_from[input.action.button]) ++hurried;
    free_from[input.action.button] = input.frame + beat_frames(profile);
  }
  return hurried;
}

/// A timing error as the game sees it.
inline int whole_frames(double error) {
  return static_cast<int>(std::floor(error + 0.5));
}

/// Gives mistimed inputs their frames, in the order in which they were meant. One that would meet
/// or overtake the previous input of its button lands one frame after it.
class Hands {
 public:
  /// No input is made before this frame.
  explicit Hands(int first_frame = 0) : free_from_(first_frame) {}

  /// For an input whose frame is already settled.
  void keep(const Input& input) { free_from_[input.action.button] = input.frame + 1; }

  /// The input as it is made, so many frames late.
  Input make(Input input, int error) {
    input.frame = std::max(input.frame + error, free_from_[input.action.button]);
    keep(input);
    return input;
  }

 private:
  PerButton<int> free_from_;
};

}  // namespace leeway
