#pragma once

// Queries are the public form of a request: what `leeway batch` reads and the npm package sends.
// Their fields are the command line's options, with content in place of files' names, and their
// answers have the fields of `--json`. docs/scripting.md promises both; the engine's own requests
// are free to change.

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "engine/level_source.hpp"

namespace leeway {

struct QueryContext {
  /// For the fields that a query leaves out.
  Json defaults = Json::object();
  /// Opens a query's "file", where there are files. Throws InputError.
  std::function<std::unique_ptr<const LevelSource>(const std::string&, const Reading&)> open_file;
};

/// Bad input is an answer like any other. Any number of threads may ask at once.
Json answer_query(std::string_view text, const QueryContext& context = {});

/// The command "query", whose file is the query's text.
Json answer_query_file(const Request& request);

/// Of the keys of `--set`, the physics's, or else all the others.
Json changes_for_physics(const Json& changes);
Json changes_for_search(const Json& changes);

}  // namespace leeway
