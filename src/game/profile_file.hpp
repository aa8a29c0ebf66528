#pragma once

// A profile as one flat JSON object. docs/physics.md describes it.

#include <string_view>

#include "base/json.hpp"
#include "game/profile.hpp"

namespace leeway {

inline constexpr int profile_format_version = 1;

/// Reads one of Leeway's own profile files, which have no base and may use a built-in name.
Profile read_built_in_profile(std::string_view text);

/// Reads a built-in profile's name, or a user's profile. A user's never takes a built-in name
/// unless it is the same physics. Throws InputError, naming the key.
Profile read_profile(const Json& json);

/// What a scene stores: a built-in profile's name, or else the whole file.
Json profile_json(const Profile& profile);

/// The file with every key spelled out. Null for a physics that has no parameters.
Json profile_file_json(const Profile& profile);

/// With some of its file's keys changed. Throws InputError.
Profile changed_profile(const Profile& profile, const Json& changes);

}  // namespace leeway
