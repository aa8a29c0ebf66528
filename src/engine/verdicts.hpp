#pragma once

// What is said of one level, on the command line and in queries alike.

#include <cstdint>

#include "core/json/json.hpp"

namespace leeway {

enum class Skills : std::uint8_t { One, All };

/// The result of `solve` without the route or anything else that is long. Throws InputError.
Json check_level(Json setup, const Json& search);

/// Throws InputError.
Json rate_level(Json setup, Skills wanted);

/// Puts these before the answer's own, and drops those that it then repeats.
void add_warnings(Json& answer, const Json& warnings);

/// Adds how the level was read. `read` is from `LevelSource::read_json`.
void add_reading(Json& answer, const Json& read, bool is_map);

}  // namespace leeway
