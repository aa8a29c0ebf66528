#pragma once

// A route in words: "jump at the pipe's edge, 180 ms to spare".

#include <span>
#include <string>
#include <vector>

#include "analysis/playback/landmarks.hpp"
#include "analysis/playback/measures.hpp"

namespace leeway {

/// An input, and what the player sees as they make it.
struct Cue {
  Input input;
  Window window;
  /// The body's centre, in pixels.
  Point position;
  bool is_airborne = false;
  bool is_rising = false;
  bool has_just_landed = false;
  std::string landmark;
};

struct GuideStep {
  int frame = 0;
  Point position;
  /// The tightest window of its inputs.
  int window_frames = 0;
  /// What is done, in words that stand alone: "jump at the pipe's edge".
  std::string deed;
  /// The same as one of a sequence, with the time to spare unless that is over a second.
  std::string text;
};

std::vector<GuideStep> put_in_words(std::span<const Cue> cues, const Profile& profile);

template <SideOnGame G>
void look_around(const G& game, std::span<const typename G::State> past, Cue& cue) {
  const typename G::State& state = past.back();
  const Gait gait = game.gait(state);
  const auto frames_ago = [&](std::size_t frames) {
    return game.gait(past[past.size() - 1 - std::min(frames, past.size() - 1)]);
  };
  cue.is_airborne = gait.is_airborne;
  cue.is_rising = gait.feet.y < frames_ago(1).feet.y;
  cue.has_just_landed =
      !gait.is_airborne && frames_ago(game.profile().frames_per_second / 8).is_airborne;
  if (gait.is_airborne) return;

  std::vector<Actor> actors;
  if constexpr (requires { game.actors(state); }) actors = game.actors(state);
  const int steering = state.held.direction(Button::Left, Button::Right);
  const int drift = static_cast<int>(gait.speed > 0) - static_cast<int>(gait.speed < 0);
  cue.landmark = landmark_ahead(*game.course().level,
                                {.gait = gait,
                                 .half_width = 0.5 * game.profile().body_width / one_tile,
                                 .heading = drift != 0 ? drift : steering,
                                 .actors = actors});
}

/// Empty unless the route reaches the goal, and so has windows.
template <Game G>
std::vector<GuideStep> write_guide(const G& game, const Route& route,
                                   std::span<const Window> windows) {
  const std::vector<typename G::State> states = trace(game, route.inputs, route.ending.frames);
  std::vector<Cue> cues;
  for (std::size_t index = 0; index < windows.size(); ++index) {
    const Input& input = route.inputs[index];
    const auto past = std::span(states).first(input.frame + 1);
    cues.emplace_back(input, windows[index], game.position(past.back()));
    if constexpr (SideOnGame<G>) look_around(game, past, cues.back());
  }
  return put_in_words(cues, game.profile());
}

}  // namespace leeway
