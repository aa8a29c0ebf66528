#pragma once

#include "engine/common/setup.hpp"
#include "io/text/level_set.hpp"

namespace leeway::test {

/// A level's text as the engine's commands take it.
inline Setup setup_of(std::string_view text, const SetupOptions& options = {}) {
  return make_setup({"test", read_level(text)}, options);
}

inline Setup setup_of(std::string_view text, const char* physics, SetupOptions options = {}) {
  options.physics = find_profile(physics);
  return setup_of(text, options);
}

}  // namespace leeway::test
