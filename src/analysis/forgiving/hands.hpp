#pragma once

// What fingers can do.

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

}  // namespace leeway
