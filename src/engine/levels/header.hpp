#pragma once

// The lines above the tiles in Leeway's own format, for the page's editor.

#include "engine/common/job.hpp"
#include "io/text/level_header.hpp"

namespace leeway {

/// Throws InputError.
inline LevelHeader read_header(const TextResult& request) {
  std::string text = request.text;
  return take_level_header(text);
}

inline TextResult write_header(const LevelHeader& request) {
  return {write_level_header(request)};
}

}  // namespace leeway
