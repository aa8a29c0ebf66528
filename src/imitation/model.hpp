#pragma once

// What the four methods learn of one player, and how each then plays.

#include <cstdint>

#include "difficulty/style.hpp"
#include "imitation/demonstration.hpp"
#include "imitation/method.hpp"
#include "imitation/network.hpp"
#include "imitation/script.hpp"
#include "playback/route.hpp"

namespace leeway {

struct Model {
  Style style;
  Script script;
  Weights evolved{};
  Weights supervised{};
};

/// The seed matters only to the fitted player.
double similarity(const Demonstration& play, const Model& model, Method method, std::uint64_t seed);

/// One life on a platformer's course.
Route play_as(const AnyGame& game, const Model& model, Method method, std::uint64_t seed);

}  // namespace leeway
