#pragma once

// Turns the command line and its files into the engine's JSON. All throw InputError.

#include <vector>

#include "base/json.hpp"
#include "cli/options.hpp"

namespace leeway {

struct LoadedSetup {
  /// The fields that every request shares.
  Json setup;
  /// About how the level file was read.
  Json warnings;
  /// How many the file holds.
  int levels = 1;
};

LoadedSetup load_setup(const Options& options);

/// The fields of a setup that do not depend on the level.
Json shared_setup(const Options& options);

/// {"dialect", "legend"}: how levels are to be read.
Json load_reading(const Options& options);

/// One for each --search, or just the usual one. The first has the --set changes.
std::vector<Json> load_searches(const Options& options, const std::string& usual = "fastest");

/// The same, for a command that takes only one.
Json load_one_search(const Options& options, const std::string& usual);

/// {"inputs", "warnings"}
Json load_replay(const std::string& path, const Json& setup);

/// `setup` with a command and more fields.
Json request_for(std::string_view command, Json setup, const Json& more = Json::object());

}  // namespace leeway
