#pragma once

#include <string>

#include "analysis/planning/search_settings.hpp"
#include "core/level/level.hpp"

namespace leeway {

struct Optimality {
  /// Whether no route made of the physics's own steps can be quicker than the one found.
  /// False promises nothing: the route may still happen to be the quickest.
  bool is_sure = false;
  /// One sentence that says why, or why not.
  std::string reason;
};

Optimality judge_optimality(const SearchSettings& settings, const Profile& profile,
                            const Level& level);

}  // namespace leeway
