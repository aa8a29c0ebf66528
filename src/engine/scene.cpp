#include "engine/scene.hpp"

#include <fmt/format.h>

#include <array>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "engine/heat_json.hpp"
#include "engine/laboratory.hpp"
#include "engine/route_json.hpp"
#include "engine/settings.hpp"
#include "engine/setup.hpp"

namespace leeway {
namespace {

/// A search, with its inputs once it has found them, or a bare replay with a name.
Json normalise_route(const Json& route) {
  Json normal = Json::object();
  const bool is_search = !field(route, "search").is_null();
  if (is_search) {
    normal["search"] = search_json(read_search(field(route, "search")));
  } else {
    normal["name"] = shortened(text_field(route, "name"));
  }
  normal["visible"] = flag_field(route, "visible", true);
  if (!is_search || !field(route, "inputs").is_null()) {
    normal["inputs"] = inputs_json(read_inputs(route));
    if (!field(route, "expanded").is_null()) normal["expanded"] = integer_field(route, "expanded");
  }
  return normal;
}

Json normalise_routes(const Json& scene) {
  const std::span<const Json> routes = list_field(scene, "routes");
  if (routes.empty() || routes.size() > max_scene_routes) {
    throw InputError(fmt::format("a scene must have from 1 to {} routes", max_scene_routes));
  }
  Json normal = Json::array();
  for (const Json& route : routes) normal.push_back(normalise_route(route));
  return normal;
}

Json normalise_settings(const Json& settings, std::span<const Parameter> table) {
  Json normal = Json::object();
  for (const Parameter& parameter : table) {
    normal[parameter.key] = parameter_value_json(parameter, parameter_field(settings, parameter));
  }
  return normal;
}

/// Keeps only the parts that say something.
Json normalise_caption(const Json& caption) {
  if (!caption.is_null() && !caption.is_object()) {
    throw InputError(R"(the field "caption" must be an object, as in {"text": "Look left"})");
  }
  Json normal = Json::object();
  for (const char* part : {"title", "text", "question", "answer", "task"}) {
    const std::string text = optional_text_field(caption, part).value_or("");
    if (count_characters(text) > max_caption_characters) {
      throw InputError(fmt::format("the caption's {} is over the limit of {}", part,
                                   counted(max_caption_characters, "character")));
    }
    if (!text.empty()) normal[part] = text;
  }
  return normal;
}

bool is_too_much_for_comb2(const Setup& setup) {
  constexpr std::size_t most_tiles = 1500;
  return setup.course.level->tiles().size() > most_tiles || setup.profile.has_mechanics();
}

}  // namespace

Json normalise_scene(const Json& scene) {
  if (field(scene, "leeway") == "results") {
    throw InputError("this holds exported results, which have no level; open a scene file instead");
  }
  if (field(scene, "leeway") != "scene") throw InputError("this is not a Leeway scene");
  check_version(scene, "scene", scene_version);
  const std::string tab = optional_text_field(scene, "tab").value_or("explore");
  if (tab != "explore" && tab != "learn" && tab != "play" && tab != "experiment") {
    throw InputError(fmt::format("there is no tab {}", in_quotes(tab)));
  }

  Json normal{{"leeway", "scene"}, {"version", scene_version}, {"tab", tab}};
  const Setup setup = read_setup(scene);
  normal.update(setup_json(setup));
  normal["routes"] = normalise_routes(scene);
  normal["explore"] = normalise_settings(field(scene, "explore"), explore_parameters);
  normal["learn"] = normalise_settings(field(scene, "learn"), learn_parameters);
  normal["play"] = normalise_settings(field(scene, "play"), play_parameters);
  normal["caption"] = normalise_caption(field(scene, "caption"));
  for (const HeatSource& source : read_heat_sources(scene, *setup.course.level)) {
    normal["heat_map"].push_back(heat_source_json(source, *setup.course.level));
  }
  if (const Json& experiment = field(scene, "experiment"); !experiment.is_null()) {
    normal["experiment"] = experiment_json(read_experiment(experiment));
  } else if (tab == "experiment") {
    normal["experiment"] = experiment_json(read_experiment(built_in_experiments().at("thesis")));
  }
  return normal;
}

Json new_scene(Json setup) {
  setup["leeway"] = "scene";
  setup["version"] = scene_version;
  const Setup read = read_setup(setup);
  const bool has_routes = !field(setup, "routes").is_null();
  if (!has_routes) {
    for (const char* name : read.profile.is_top_down() ? std::array{"uniform-cost", "astar"}
                                                       : std::array{"fastest", "forgiving"}) {
      setup["routes"].push_back({{"search", {{"name", name}}}});
    }
  }
  Json scene = normalise_scene(setup);
  if (flag_field(setup, "suit_searches", false) && is_too_much_for_comb2(read)) {
    for (Json& route : scene["routes"]) {
      if (field(route, "search") == search_json({.preset = "comb2"}))
        route["search"]["name"] = "calm";
    }
  }
  return scene;
}

}  // namespace leeway
