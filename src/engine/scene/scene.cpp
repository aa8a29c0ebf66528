#include "engine/scene/scene.hpp"

#include <fmt/format.h>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/json/shapes.hpp"

namespace leeway {
namespace {

void check_route(SceneRoute& route) {
  if (route.search) {
    route.name.reset();
  } else if (route.name) {
    route.name = shortened(*route.name);
    if (!route.inputs) route.inputs.emplace();
  } else {
    throw InputError(R"(the field "name" is missing)");
  }
  if (!route.inputs) route.expanded.reset();
}

/// Keeps only the parts that say something.
void check_caption(Caption& caption) {
  shapes::for_each_member(caption, [](std::string_view part, Omittable<std::string>& text) {
    const int length = count_characters(text.value_or(""));
    if (length == 0) text.reset();
    if (length <= max_caption_characters) return;
    throw InputError(ErrorCode::OverLimit,
                     fmt::format("the caption's {} is over the limit of {}", part,
                                 counted(max_caption_characters, "character")));
  });
}

bool is_too_much_for_comb2(const Setup& setup) {
  constexpr std::size_t most_tiles = 1500;
  return setup.course.level->tiles().size() > most_tiles || setup.profile.has_large_states();
}

}  // namespace

Scene checked_scene(SceneContent content) {
  if (content.routes.empty() || content.routes.size() > max_scene_routes) {
    throw InputError(fmt::format("a scene must have from 1 to {} routes", max_scene_routes));
  }
  for (SceneRoute& route : content.routes) check_route(route);
  check_caption(content.caption);
  if (content.heat_map) {
    content.heat_map = checked_sources(*content.heat_map, *content.setup.course.level);
    if (content.heat_map->empty()) content.heat_map.reset();
  }
  if (!content.experiment && *content.tab == Tab::Experiment) {
    content.experiment = *std::ranges::find(built_in_experiments(), "thesis", &Experiment::name);
  }
  return {.content = std::move(content)};
}

SceneResult new_scene(const NewSceneRequest& request) {
  SceneContent content = request.content;
  if (content.routes.empty()) {
    for (const SearchChoice& search : usual_searches(content.setup.profile))
      content.routes.push_back({search});
  }
  if (request.suit_searches && is_too_much_for_comb2(content.setup)) {
    for (SceneRoute& route : content.routes) {
      const bool is_comb2 =
          route.search && route.search->preset == "comb2" && route.search->changes.empty();
      if (is_comb2) route.search->preset = "calm";
    }
  }
  return {checked_scene(std::move(content))};
}

std::array<SearchChoice, 2> usual_searches(const Profile& profile) {
  if (profile.is_top_down()) return {{{"uniform-cost"}, {"astar"}}};
  return {{{"fastest"}, {"forgiving"}}};
}

}  // namespace leeway
