#include "cli/survey.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "cli/files.hpp"
#include "cli/ordered_pool.hpp"
#include "cli/requests.hpp"
#include "cli/terminal.hpp"
#include "core/base/text.hpp"
#include "engine/settings.hpp"
#include "engine/survey_job.hpp"

namespace leeway {

Report survey_routes(const Options& options, const Json& setup) {
  constexpr int runs_a_task = 10;
  const Json search = load_one_search(options, "rrt-astar");
  const auto runs = static_cast<int>(
      parameter_field({{"runs", value_or_null(options.runs)}}, heat_runs_parameter));
  const auto seed = static_cast<std::int64_t>(parameter_field(setup, seed_parameter));

  Json heat;
  ProgressLine progress;
  OrderedPool pool(options.jobs, [&](const Json& part) {
    heat = heat.is_null() ? part : merged_surveys(heat, part);
    progress.show(fmt::format("{} of {}", integer_field(heat, "runs"), counted(runs, "run")));
  });
  for (int first = 0; first < runs; first += runs_a_task) {
    const Json more{
        {"search", search}, {"seed", seed + first}, {"runs", std::min(runs_a_task, runs - first)}};
    pool.submit([request = request_for("survey", setup, more)] { return run_job(request); });
  }
  pool.finish();

  const int found = heat.at("found");
  std::string summary = fmt::format("{} found a route in {} of {}.\n", text_field(heat, "search"),
                                    with_commas(found), counted(runs, "run"));
  if (options.svg_out) {
    const Json picture = run_job(request_for("draw", setup, {{"heat", heat}}));
    write_file(*options.svg_out, text_field(picture, "svg"));
  } else {
    summary += "Add --svg FILE to draw their heat map, or --json for its counts.\n";
  }
  heat["status"] = found > 0 ? "solved" : "not_found";
  return {.json = heat,
          .summary = summary,
          .status = found > 0 ? ExitStatus::Done : ExitStatus::NotFound};
}

}  // namespace leeway
