#pragma once

// A scene is all of the page's state. A link and a saved file are both a scene; docs/formats.md
// describes it. A new version of the format adds its migration to `normalise_scene`.

#include "core/json/json.hpp"

namespace leeway {

inline constexpr int scene_version = 1;
inline constexpr int max_scene_routes = 4;
/// In each part of a caption.
inline constexpr int max_caption_characters = 2000;

/// Checks a scene of any version and returns it in the current one, with every default spelled out.
/// Throws InputError.
Json normalise_scene(const Json& scene);

/// A scene of the current version for a setup and, optionally, its routes.
/// By default it compares `fastest` with `comb2`, or on a top-down map `uniform-cost` with `astar`.
/// On a long level or under momentum `calm` takes the place of `comb2`: by default, and with the
/// flag "suit_searches" in the routes given too.
Json new_scene(Json setup);

}  // namespace leeway
