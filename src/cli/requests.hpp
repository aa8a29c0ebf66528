#pragma once

// Turns the command line and its files into the engine's JSON. All throw InputError.

#include <vector>

#include "cli/options.hpp"
#include "core/json/json.hpp"
#include "engine/level_source.hpp"

namespace leeway {

struct LoadedSetup {
  /// The fields that every request shares.
  Json setup;
  /// About how the level file was read.
  Json warnings;
  /// How many the file holds.
  int levels = 1;
  /// As `describe_map` gives it, or null if the file is no map.
  Json map;
};

LoadedSetup load_setup(const Options& options);

/// The fields of a setup that do not depend on the level.
Json shared_setup(const Options& options);

/// The same, for a command that has no search to --set.
Json physics_setup(const Options& options);

/// How levels are to be read.
Reading load_reading(const Options& options);

/// A name that is both a preset and a file means the preset, whatever folder the user is in.
Json load_search(const std::string& name);

/// The values of --set that are not the physics's.
Json search_changes(const Options& options);

/// One for each --search, or just the usual one. The first has the --set changes.
std::vector<Json> load_searches(const Options& options, const std::string& usual = "fastest");

/// The same, for a command that takes only one.
Json load_one_search(const Options& options, const std::string& usual);

/// {"inputs", "warnings"}
Json load_replay(const std::string& path, const Json& setup);

/// Runs a request that reads a file. A fault gets the file's name in front.
Json run_on_file(const Json& request, const std::string& path);

/// Whether a word that names nothing built in should be tried as a path.
bool may_be_file(const std::string& name);

std::string stem_of(const std::string& path, const std::string& for_standard_input);

/// `setup` with a command and more fields.
Json request_for(std::string_view command, Json setup, const Json& more = Json::object());

}  // namespace leeway
