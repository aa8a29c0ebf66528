#pragma once

// A part of a level as a course of its own. Its rating depends on nothing else, so an edit
// elsewhere changes neither its luck nor its result.

#include <optional>

#include "analysis/difficulty/cuts.hpp"

namespace leeway {

struct Stretch {
  Course course;
  Profile profile;
  /// In its own columns: the cuts before and after it. The level's own ends are none.
  std::optional<int> first_col;
  std::optional<int> end_col;
  /// About how many sections the level has, which sets how many play. Empty for a whole level.
  std::optional<int> level_sections;
  /// The frames that may be simulated, for each of the search, the survey and a rating.
  std::int64_t budget = 0;

  [[nodiscard]] bool is_whole() const { return !first_col && !end_col; }
  /// A hash of its ground and its enemies, which is the same on every machine. Coins and the like
  /// are left out, so that they redraw no luck.
  [[nodiscard]] std::uint64_t content_hash() const;

  bool operator==(const Stretch& other) const;
};

/// From one cut to another, or from or to the level's own end for one that is left out. `budget` is
/// the whole level's.
Stretch stretch_between(const AnyGame& game, std::optional<Cut> from, std::optional<Cut> to,
                        std::int64_t budget);

}  // namespace leeway
