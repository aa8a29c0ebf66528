#pragma once

// A table of how plays ended, such as a game's own log gives. docs/difficulty.md describes it.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "games/game.hpp"

namespace leeway {

struct TabledPlay {
  /// From 1.
  int line = 0;
  std::string level;
  Outcome outcome = Outcome::Dead;
  std::optional<int> death_col;
  std::string group;
};

/// "won", "died", "stopped" or a word that means the same. Throws InputError.
Outcome outcome_named(std::string_view word);

/// `group_column` names the one that groups the plays, if any does. Throws InputError.
std::vector<TabledPlay> read_play_table(std::string_view bytes,
                                        const std::optional<std::string>& group_column);

}  // namespace leeway
