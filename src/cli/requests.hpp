#pragma once

// Turns the command line and its files into the engine's JSON. All throw InputError.

#include <vector>

#include "api/json.hpp"
#include "cli/options.hpp"

namespace leeway {

struct LoadedSetup {
  /// The fields that every request shares.
  Json setup;
  /// About how the level file was read.
  Json warnings;
};

LoadedSetup load_setup(const Options& options);

/// One for each --search, or just `fastest`. The first has the --set changes.
std::vector<Json> load_searches(const Options& options);

/// {"inputs", "warnings"}
Json load_replay(const std::string& path, const Json& setup);

/// `setup` with a command and more fields.
Json request_for(std::string_view command, Json setup, const Json& more = Json::object());

}  // namespace leeway
