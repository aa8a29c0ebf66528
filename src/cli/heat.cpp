#include "cli/heat.hpp"

#include <fmt/format.h>

#include <array>
#include <filesystem>

#include "cli/files.hpp"
#include "cli/requests.hpp"
#include "cli/terminal.hpp"
#include "cli/timed_job.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/job.hpp"
#include "engine/simulation_job.hpp"

namespace leeway {
namespace {

constexpr std::array weights{0, 20, 40, 60, 80, 95};
constexpr int drawn_weight = 80;

void add_file(Json& source, const std::string& path, const Json& setup) {
  const Json read = run_on_file(request_for("read_plays", setup, {{"source", source}}), path);
  source = read.at("source");
  for (const Json& warning : read.at("warnings")) {
    warn(Json::array({display_name(path) + ": " + warning.get<std::string>()}));
  }
}

/// All the files make one source. Those in a folder that do not suit are left out.
Json pool_files(const std::vector<std::string>& paths, const Json& setup) {
  run_job(request_for("inspect", setup));  // A fault in the setup is not a file's.
  const std::string stem = paths.size() == 1 ? stem_of(paths.front(), "") : "";
  Json source{{"name", stem.empty() ? "Files" : stem}, {"plays", 0}};
  for (const std::string& path : paths) {
    std::error_code ignored;
    if (!std::filesystem::is_directory(path, ignored)) {
      add_file(source, path, setup);
      continue;
    }
    const auto add_or_skip = [&](const std::string& file) {
      try {
        add_file(source, file, setup);
      } catch (const InputError& error) {
        warn(Json::array({std::string("left out ") + error.what()}));
      }
    };
    walk_folder(path, add_or_skip, [](const std::string& folder, const InputError& error) {
      throw error.in_file(folder);
    });
  }
  if (source.at("plays") == 0) throw InputError("the files given hold no plays of this level");
  return source;
}

Json route_at(int weight, Json search, const Json& setup, const Json& judged_setup) {
  search["parameters"]["heat_weight"] = weight;
  const Json solved =
      run_timed_job(request_for("solve", setup, {{"search", search}, {"measure", false}}));
  const bool is_solved = solved.at("status") == "solved";
  if (!is_solved)
    warn(Json::array({fmt::format("at {}%: {}", weight, text_field(solved, "reason"))}));
  return {
      {"heat_weight", weight},
      {"status", solved.at("status")},
      {"similarity", is_solved ? Json(similarity_to(judged_setup, solved.at("inputs"))) : Json()},
      {"frames", solved.at("frames")},
      {"frames_per_second", solved.at("frames_per_second")},
      {"inputs", solved.at("inputs")}};
}

std::string table_of(const Json& routes) {
  std::string table = "  Heat weight  Similarity      Time  Inputs\n";
  for (const Json& route : routes) {
    table += fmt::format("  {:10}%", integer_field(route, "heat_weight"));
    if (route.at("status") != "solved") {
      table += "  no route\n";
      continue;
    }
    table +=
        fmt::format("  {:10.2f}  {:6.2f} s  {:6}\n", route.at("similarity").get<double>(),
                    route.at("frames").get<double>() / integer_field(route, "frames_per_second"),
                    route.at("inputs").size());
  }
  return table;
}

void draw(const std::string& path, const Json& setup, const Json& routes) {
  Json pictured = Json::array();
  for (const Json& route : routes) {
    const int weight = route.at("heat_weight");
    if (route.at("status") != "solved" || (weight != 0 && weight != drawn_weight)) continue;
    pictured.push_back({{"label", fmt::format("Heat weight {}%", weight)},
                        {"inputs", route.at("inputs")},
                        {"style", weight == 0 ? 0 : 1}});
  }
  const Json more{{"routes", pictured}, {"heat", warmth_in(setup)}, {"ghosts", "none"}};
  write_file(path, text_field(run_job(request_for("draw", setup, more)), "svg"));
}

}  // namespace

Json load_heat_map(const Options& options, const Json& setup) {
  Json sources = Json::array();
  if (!options.heat_paths.empty()) sources.push_back(pool_files(options.heat_paths, setup));
  for (const std::string& style : options.styles) {
    const Json more{{"style", style},
                    {"plays", value_or_null(options.plays)},
                    {"hunts", options.command == "hunt"}};
    sources.push_back(run_timed_job(request_for("simulate_plays", setup, more)).at("source"));
  }
  return sources;
}

Json warmth_in(const Json& setup) {
  if (list_field(setup, "heat_map").empty()) return nullptr;
  return run_job(request_for("describe_heat", setup));
}

double similarity_to(const Json& setup, const Json& inputs) {
  const Json routes = Json::array({{{"inputs", inputs}}});
  return run_job(request_for("describe_heat", setup, {{"routes", routes}}))
      .at("similarities")
      .at(0);
}

std::string sources_in_words(const Json& heat_map) {
  std::string words;
  for (const Json& source : heat_map) {
    words += fmt::format("{}{} from {}", words.empty() ? "" : " and ",
                         counted(source.at("plays"), "play"), honest_name(source));
  }
  return words;
}

Report weigh_heat(const Options& options, const Json& setup) {
  const Json& heat_map = setup.at("heat_map");
  if (heat_map.empty()) {
    throw InputError("a heat map needs plays; give --heat with some files, or --simulated climber");
  }
  const Json search = load_one_search(options, "people");
  const Json described = run_job(request_for("describe_search", setup, {{"search", search}}));
  if (std::ranges::contains(described.at("unused"), Json("heat_weight"))) {
    throw InputError(fmt::format("{} has no step costs to weight; use people, calm, astar or comb2",
                                 text_field(search, "name")));
  }
  Json judged_setup = setup;
  if (!options.held_out_paths.empty()) {
    judged_setup["heat_map"] = Json::array({pool_files(options.held_out_paths, setup)});
  }
  if (options.text_out) {
    write_file(*options.text_out, text_field(run_job(request_for("write_heat", setup)), "text"));
  }

  Json routes = Json::array();
  for (const int weight : weights) routes.push_back(route_at(weight, search, setup, judged_setup));
  if (options.svg_out) draw(*options.svg_out, setup, routes);

  const Json warmth = warmth_in(setup);
  const Json& status = routes.front().at("status");
  Report report{
      .json = {{"status", status},
               {"plays", warmth.at("plays")},
               {"simulated", warmth.at("simulated")},
               {"routes", routes}},
      .summary = fmt::format("The heat map is of {}.\nSimilarity, from 0 to 1, is to {}.\n\n{}",
                             sources_in_words(heat_map),
                             sources_in_words(judged_setup.at("heat_map")), table_of(routes))};
  if (status != "solved") {
    report.status = status == "no_path" ? ExitStatus::NoPath : ExitStatus::NotFound;
  }
  return report;
}

}  // namespace leeway
