#pragma once

#include <string>

#include "analysis/planning/recording.hpp"
#include "engine/setup.hpp"

namespace leeway {

/// Writes a search trace in version 1.4.0 of Posthoc's format, one event a line. It draws the level
/// itself, so it needs no map file. Returns {"events"}: how many there are.
Json write_posthoc_trace(const Recording& recording, const Setup& setup, std::string& text);

}  // namespace leeway
