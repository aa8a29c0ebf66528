#pragma once

#include "base/json.hpp"
#include "planning/search_settings.hpp"

namespace leeway {

inline constexpr int search_file_version = 1;

/// Reads {"name", "parameters"}. Throws InputError.
SearchChoice read_search(const Json& json);
Json search_json(const SearchChoice& choice);
Json search_values_json(const ParameterValues& values);

}  // namespace leeway
