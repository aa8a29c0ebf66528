#include "cli/commands.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <filesystem>
#include <future>

#include "analysis/planning/presets.hpp"
#include "cli/area_sketch.hpp"
#include "cli/convert.hpp"
#include "cli/design_summaries.hpp"
#include "cli/experiment.hpp"
#include "cli/files.hpp"
#include "cli/heat.hpp"
#include "cli/hunt.hpp"
#include "cli/imitation.hpp"
#include "cli/requests.hpp"
#include "cli/runner.hpp"
#include "cli/study.hpp"
#include "cli/summaries.hpp"
#include "cli/survey.hpp"
#include "cli/terminal.hpp"
#include "cli/timed_job.hpp"
#include "core/base/text.hpp"
#include "engine/job.hpp"
#include "engine/verdicts.hpp"

namespace leeway {
namespace {

/// Past this many characters, chat programs and some servers cut links off.
constexpr std::size_t long_link = 8000;

void warn_of(const std::string& warning) {
  warn(Json::array({warning}));
}

std::string replay_name(const std::string& path) {
  return std::filesystem::path(display_name(path)).filename().string();
}

Json replay_inputs(const Options& options, const Json& setup) {
  const Json replay = load_replay(options.replay_path.value_or(""), setup);
  warn(replay.at("warnings"));
  return replay.at("inputs");
}

void draw_if_asked(const Options& options, const Json& setup, const Json& routes,
                   const Json& failure = {}) {
  if (!options.svg_out) return;
  const Json picture = run_job(request_for(
      "draw", setup, {{"routes", routes}, {"failure", failure}, {"heat", warmth_in(setup)}}));
  write_file(*options.svg_out, text_field(picture, "svg"));
}

Json one_route(std::string_view label, const Json& inputs) {
  return Json::array({{{"label", label}, {"inputs", inputs}, {"style", 1}}});
}

Report inspect(const Options& options, const LoadedSetup& loaded) {
  Json result = run_job(request_for("inspect", loaded.setup));
  for (const Json& warning : result.at("warnings")) {
    if (!std::ranges::contains(loaded.warnings, warning)) warn(Json::array({warning}));
  }
  add_warnings(result, loaded.warnings);
  result["levels"] = loaded.levels;
  if (!loaded.map.is_null()) result["map"] = loaded.map;
  if (options.mapping_out) {
    if (loaded.map.is_null()) throw InputError("--mapping-out needs a Tiled or LDtk map");
    write_file(*options.mapping_out, loaded.map.at("mapping").dump(2) + "\n");
  }
  draw_if_asked(options, loaded.setup, Json::array());
  return {.json = result, .summary = inspect_summary(result) + map_summary(loaded.map)};
}

Report audit(const Options& options, const Json& setup) {
  const Json result = run_timed_job(request_for("audit", setup));
  const bool fails = options.is_strict && has_faults(result);
  return {.json = result,
          .summary = audit_summary(result),
          .status = fails ? ExitStatus::ThresholdMissed : ExitStatus::Done};
}

void trace_if_asked(const Options& options, const Json& setup, const Json& search) {
  if (!options.trace_out) return;
  const std::unique_ptr<Job> job = finish_job(request_for("trace", setup, {{"search", search}}));
  write_file(*options.trace_out, job->attachment());
  const Json result = job->result();
  if (result.at("first_route_only") == true) {
    warn_of("the trace is of the search for the first route; the swarm's is not recorded");
  }
  if (result.at("ending") == "cut") {
    warn_of(fmt::format("the search is too long to trace whole; the trace has its first {}",
                        counted(result.at("expanded"), "expansion")));
  }
}

void guide_if_asked(const Options& options, Report& report) {
  if (!options.guide_out) return;
  const bool finishes = report.json.value("outcome", "goal") == "goal";
  if (!finishes || report.status != ExitStatus::Done) {
    warn_of("nothing reaches the goal, so no guide was written");
  } else if (*options.guide_out == "-") {
    report.summary += "\n" + guide_summary(report.json);
  } else {
    write_file(*options.guide_out, guide_summary(report.json));
  }
}

Report solve(const Options& options, const Json& setup) {
  const Json search = load_one_search(options, setup.at("heat_map").empty() ? "fastest" : "people");
  Json result = run_timed_job(request_for("solve", setup, {{"search", search}}));
  if (result.at("status") == "solved" && !setup.at("heat_map").empty()) {
    result["similarity"] = similarity_to(setup, result.at("inputs"));
  }
  warn(result.at("warnings"));
  trace_if_asked(options, setup, search);
  Report report{.json = result, .summary = solve_summary(result, field(search, "parameters"))};
  if (result.at("status") != "solved") {
    report.status = result.at("status") == "no_path" ? ExitStatus::NoPath : ExitStatus::NotFound;
    report.summary += sketch_area(result, setup.at("level"));
    draw_if_asked(options, setup, Json::array(), result);
    if (options.replay_out) warn_of("there is no route, so no replay was written");
    guide_if_asked(options, report);
    return report;
  }

  const bool is_changed = !search.at("parameters").empty();
  const std::string label = fmt::format("{}{}", preset_label(text_field(result, "search")),
                                        is_changed ? ", changed" : "");
  save_route_if_asked(options, setup, label, result.at("inputs"));
  guide_if_asked(options, report);
  return report;
}

Report simulate(const Options& options, const Json& setup) {
  const Json more{{"inputs", replay_inputs(options, setup)},
                  {"frames", value_or_null(options.frames)}};
  const Json result = run_job(request_for("simulate", setup, more));
  warn(result.at("warnings"));
  return {.json = result, .summary = simulate_summary(result)};
}

Report perturb(const Options& options, const Json& setup) {
  const Json inputs = replay_inputs(options, setup);
  const Json result = run_timed_job(request_for("perturb", setup, {{"inputs", inputs}}));
  warn(result.at("warnings"));
  draw_if_asked(options, setup, one_route(replay_name(options.replay_path.value_or("")), inputs));
  Report report{.json = result, .summary = perturb_summary(result)};
  guide_if_asked(options, report);
  return report;
}

/// Two searches, each with its route if it finds one, so that the link opens at once.
Json searched_routes(const Options& options, const Json& setup) {
  std::vector<Json> searches = load_searches(options);
  if (searches.size() > 2) throw InputError("link takes at most two --search options");
  if (searches.size() == 1) {
    const Json usual = run_job(request_for("new_scene", setup)).at("scene").at("routes");
    if (options.searches.empty()) searches.front()["name"] = usual[0]["search"]["name"];
    const bool is_first_usual = searches.front().at("name") == usual[0]["search"]["name"];
    searches.push_back(usual[is_first_usual ? 1 : 0]["search"]);
    if (is_first_usual && !setup.at("heat_map").empty()) searches.back()["name"] = "people";
  }

  std::vector<std::future<Json>> results;
  for (const Json& search : searches) {
    const Json request = request_for("solve", setup, {{"search", search}, {"measure", false}});
    results.push_back(std::async(options.jobs > 1 ? std::launch::async : std::launch::deferred,
                                 [request] { return run_job(request); }));
  }

  Json routes = Json::array();
  for (std::size_t index = 0; index < searches.size(); ++index) {
    const Json result = results[index].get();
    // A teacher who names one search means to show just that one.
    const bool is_unasked =
        options.step && !options.searches.empty() && index >= options.searches.size();
    Json route{{"search", searches[index]}, {"visible", !is_unasked}};
    if (result.at("status") == "solved") {
      route["inputs"] = result.at("inputs");
      route["expanded"] = result.at("expanded");
    } else {
      warn_of(fmt::format("{} found no route: {}", text_field(result, "search"),
                          text_field(result, "reason")));
    }
    routes.push_back(route);
  }
  return routes;
}

Report link(const Options& options, const Json& setup) {
  Json replay_route;
  if (options.replay_path) {
    replay_route = {{"name", replay_name(*options.replay_path)},
                    {"inputs", replay_inputs(options, setup)}};
  }
  Json routes = searched_routes(options, setup);
  if (options.replay_path) routes.push_back(replay_route);

  const Json more{
      {"tab", options.step ? "learn" : "explore"},
      {"routes", routes},
      {"explore", {{"ghosts", setup.at("ghosts")}}},
      {"learn", {{"step", value_or_null(options.step)}}},
      {"caption", {{"text", value_or_null(options.caption)}}},
  };
  const Json scene = run_job(request_for("new_scene", setup, more));
  const std::string fragment = text_field(run_job(request_for("make_link", scene)), "fragment");
  const std::string base = options.base_url.substr(0, options.base_url.find('#'));
  const std::string url = printable(base) + "#" + fragment;
  if (url.size() > long_link) {
    warn_of(fmt::format("the link has {}; some programs cut off links this long",
                        counted(std::ssize(url), "character")));
  }
  if (options.base_url == Options{}.base_url) {
    warn_of("the link opens only on this computer; to share it, give the page's address as --base");
  }
  return {.json = {{"link", url}}, .summary = url + "\n"};
}

void protect_inputs(const Options& options) {
  std::vector<std::string> inputs = options.searches;
  inputs.insert(inputs.end(), options.heat_paths.begin(), options.heat_paths.end());
  inputs.insert(inputs.end(), options.held_out_paths.begin(), options.held_out_paths.end());
  inputs.insert(inputs.end(), options.paths.begin(), options.paths.end());
  for (const auto& [level, replay] : options.play_paths)
    inputs.insert(inputs.end(), {level, replay});
  inputs.push_back(options.model_path);
  inputs.push_back(options.level_path);
  inputs.push_back(options.legend.value_or(""));
  inputs.push_back(options.mapping.value_or(""));
  inputs.push_back(options.physics.value_or(""));
  inputs.push_back(options.replay_path.value_or(""));
  for (const std::string& input : inputs) {
    refuse_overwrite(options.replay_out.value_or(""), input);
    refuse_overwrite(options.mapping_out.value_or(""), input);
    refuse_overwrite(options.text_out.value_or(""), input);
    refuse_overwrite(options.guide_out.value_or(""), input);
    refuse_overwrite(options.svg_out.value_or(""), input);
    refuse_overwrite(options.trace_out.value_or(""), input);
  }
}

}  // namespace

void save_route_if_asked(const Options& options, const Json& setup, std::string_view label,
                         const Json& inputs) {
  if (options.replay_out) {
    const Json replay = run_job(request_for("write_replay", setup, {{"inputs", inputs}}));
    write_file(*options.replay_out, text_field(replay, "text"));
  }
  draw_if_asked(options, setup, one_route(label, inputs));
}

Report run_command(const Options& options) {
  protect_inputs(options);
  if (options.command == "convert") return convert_file(options);
  if (options.command == "experiment") return run_experiment(options);
  if (options.command == "tune") return run_tuning(options);
  if (options.command == "runner") return test_runner(options);
  if (options.command == "generate") return generate_levels(options);
  if (options.command == "train") return train_model(options);
  if (options.command == "study") return study_imitation(options);
  if (options.command == "hunt") return compare_hunters(options);
  LoadedSetup loaded = load_setup(options);
  warn(loaded.warnings);
  loaded.setup["heat_map"] = load_heat_map(options, loaded.setup);
  if (options.command == "imitate") return imitate(options, loaded.setup);
  if (options.command == "heat") return weigh_heat(options, loaded.setup);
  if (options.command == "inspect") return inspect(options, loaded);
  if (options.command == "solve") return solve(options, loaded.setup);
  if (options.command == "simulate") return simulate(options, loaded.setup);
  if (options.command == "perturb") return perturb(options, loaded.setup);
  if (options.command == "audit") return audit(options, loaded.setup);
  if (options.command == "routes") return survey_routes(options, loaded.setup);
  return link(options, loaded.setup);
}

}  // namespace leeway
