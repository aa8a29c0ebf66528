#pragma once

#include <ankerl/unordered_dense.h>

#include <optional>

#include "core/base/hash.hpp"
#include "games/profile.hpp"
#include "games/terrain.hpp"

namespace leeway {

/// Everywhere that something which can be stomped could ever be.
class Bounces {
 public:
  /// Empty if following the enemies would take too long.
  static std::optional<Bounces> find(const Level& level, const Profile& profile);

  /// The highest top of any that overlaps a cell.
  [[nodiscard]] std::optional<Fixed> top_in(Cell cell) const {
    const auto found = tops_.find(cell);
    return found == tops_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] Fixed height_above_level() const { return -highest_; }

 private:
  void add(const Box& box, const Level& level);

  ankerl::unordered_dense::map<Cell, Fixed, BytesHash> tops_;
  Fixed highest_ = 0;
};

}  // namespace leeway
