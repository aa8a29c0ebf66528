#pragma once

#include <string>
#include <string_view>

#include "core/json/json.hpp"

namespace leeway {

/// The part of a share link after its "#". Throws InputError if the scene is not valid.
std::string scene_to_fragment(const Json& scene);

/// Throws InputError unless the fragment holds one whole, valid scene.
Json scene_from_fragment(std::string_view fragment);

}  // namespace leeway
