#pragma once

// What is said to a designer of their map and its faults, as text for people.

#include <string>

#include "core/json/json.hpp"

namespace leeway {

/// The rooms of a map, and what its parts are taken for. Empty for null.
std::string map_summary(const Json& map);

bool has_faults(const Json& audit);
std::string audit_summary(const Json& result);

}  // namespace leeway
