#pragma once

#include "games/input.hpp"

namespace leeway {

/// A part of a route, which is planned as one.
struct RouteLeg {
  Replay inputs;
  int end_frame = 0;
};

}  // namespace leeway
