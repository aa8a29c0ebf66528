#pragma once

#include "engine/request.hpp"

namespace leeway {

/// Applies any "changes" in a designer's units to a "physics", in their order. Gives the new
/// profile, those figures as measured from it, and its jump arcs.
Json design_physics(const Request& request);

}  // namespace leeway
