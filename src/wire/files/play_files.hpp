#pragma once

// The files that hold plays: replays, exported libraries, levels with a path drawn on them, and
// heat maps.

#include "engine/imitation/plays.hpp"
#include "engine/levels/read_level.hpp"
#include "engine/people/describe_heat.hpp"

namespace leeway {

struct ReadPlaysRequest {
  FileBytes file;
  Setup setup;
  /// To add the file's plays of this level to.
  HeatSource source;
};

struct ReadPlays {
  HeatSource source;
  int added = 0;
  Warnings warnings;
};

ReadPlays read_plays(const ReadPlaysRequest& request);

TextResult write_heat(const HeatRequest& request);

/// All the plays of an exported library. Throws InputError.
std::vector<Play> read_library_plays(std::string_view bytes);

}  // namespace leeway
