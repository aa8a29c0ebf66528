#pragma once

// Each command's result as text for people.

#include <string>

#include "base/json.hpp"

namespace leeway {

std::string inspect_summary(const Json& result);
std::string solve_summary(const Json& result);
std::string simulate_summary(const Json& result);
std::string perturb_summary(const Json& result);
/// One line, without its end, on whether a level can be finished.
std::string verdict_summary(const Json& row);
/// A line for each step of a route that reaches the goal.
std::string guide_summary(const Json& result);

}  // namespace leeway
