#pragma once

#include "games/any_game.hpp"

namespace leeway {

/// Follows a player's cost to go. Getting nowhere makes them bolder, and at last they give up.
class Morale {
 public:
  Morale(const Level& level, const Profile& profile);

  /// Call at a foothold.
  void note(double value, int frame);
  /// A rest that the player chose is no time lost.
  void excuse(int frames) { progressed_at_ += frames; }

  /// In lives: the risk that the player will take to get on.
  [[nodiscard]] double impatience(int frame, bool has_company) const;
  /// The cost to go that would be progress.
  [[nodiscard]] double aspiration() const;
  /// Whether they have come as far as they know how, and have stood there for a while.
  [[nodiscard]] bool is_desperate(int frame) const;
  [[nodiscard]] bool has_given_up(int frame) const;

 private:
  double second_;
  /// In seconds, of the slowest platform.
  double cycle_ = 0;
  /// The least cost to go: ever, and since the last setback.
  double record_;
  double best_;
  int progressed_at_ = 0;
  /// Since the record was set.
  int setbacks_ = 0;
};

}  // namespace leeway
