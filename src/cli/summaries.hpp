#pragma once

// Each command's result as text for people.

#include <string>

#include "base/json.hpp"

namespace leeway {

std::string inspect_summary(const Json& result);
std::string solve_summary(const Json& result);
std::string simulate_summary(const Json& result);
std::string perturb_summary(const Json& result);
std::string check_summary(const Json& row);

}  // namespace leeway
