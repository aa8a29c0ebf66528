#include "cli/query_stream.hpp"

#include <memory>

#include "cli/files.hpp"
#include "cli/input_lines.hpp"
#include "cli/level_files.hpp"
#include "cli/ordered_pool.hpp"
#include "cli/requests.hpp"
#include "cli/status_counts.hpp"
#include "cli/terminal.hpp"
#include "engine/job.hpp"
#include "engine/queries.hpp"

namespace leeway {
namespace {

std::unique_ptr<const LevelSource> open_named_file(const std::string& path,
                                                   const Reading& reading) {
  if (path == "-") throw InputError("standard input holds the queries, and cannot be a file too");
  try {
    return open_levels(path, reading);
  } catch (const InputError& error) {
    throw error.in_file(path);
  }
}

/// Throws InputError for a wrong option, before any query is read.
Json defaults_in(const Options& options) {
  Json defaults = shared_setup(options);
  defaults["set"] = defaults.at("physics_changes");
  defaults["set"].update(search_changes(options));
  load_one_search(options, "any");
  if (!options.searches.empty()) defaults["search"] = load_search(options.searches.front());
  defaults["dialect"] = value_or_null(options.dialect);
  load_reading(options);
  if (options.legend) defaults["legend"] = read_file(*options.legend);
  if (options.mapping) defaults["mapping"] = read_file(*options.mapping);
  return defaults;
}

}  // namespace

ExitStatus answer_query_stream(const Options& options) {
  const QueryContext context{.defaults = defaults_in(options), .open_file = open_named_file};
  StatusCounts counts;
  OrderedPool pool(options.jobs, [&](const Json& answer) {
    counts.add(answer.value("status", ""));
    print_json(answer);
  });
  for_each_input_line([&](std::string line) {
    if (line.find_first_not_of(" \t\r") == std::string::npos) return;
    pool.submit([&context, query = std::make_shared<const std::string>(std::move(line))] {
      return answer_query(*query, context);
    });
  });
  pool.finish();
  return counts.exit_status();
}

}  // namespace leeway
