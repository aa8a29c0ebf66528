#pragma once

// Each command's result as text for people.

#include <string>

#include "core/json/json.hpp"

namespace leeway {

std::string inspect_summary(const Json& result);
/// As --set takes them: "acm=6 nom=0.5".
std::string settings_text(const Json& parameters);
/// `changes` are the parameters that differ from the search's preset.
std::string solve_summary(const Json& result, const Json& changes);
std::string simulate_summary(const Json& result);
std::string perturb_summary(const Json& result);
/// One line, without its end, on whether a level can be finished.
std::string verdict_summary(const Json& row);
/// A line for each step of a route that reaches the goal.
std::string guide_summary(const Json& result);

}  // namespace leeway
