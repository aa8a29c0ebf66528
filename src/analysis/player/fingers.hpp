#pragma once

// The inputs that a player has decided on, on their way to being made.

#include <vector>

#include "analysis/player/skill.hpp"

namespace leeway {

class Fingers {
 public:
  /// Each input gets its own error, and a lapse moves all that follow it. None is made before
  /// `now`.
  void commit(const Replay& inputs, const Reflexes& reflexes, int now, Random& random);
  /// Forgets those that are meant for this frame or later.
  void take_back(int frame);

  /// The player knows what they meant to do, but not how it will come out.
  [[nodiscard]] const Replay& meant() const { return meant_; }

  /// Visits the actions that are made in a frame, and returns whether all went as it was meant to.
  bool make(int frame, auto visit) {
    bool is_as_meant = true;
    for (std::size_t index = 0; index < meant_.size();) {
      const bool is_due = due_[index] == frame;
      is_as_meant = is_as_meant && is_due == (meant_[index].frame <= frame);
      if (!is_due) {
        ++index;
        continue;
      }
      visit(meant_[index].action);
      remove(index);
    }
    return is_as_meant;
  }

 private:
  void remove(std::size_t index);

  Replay meant_;
  /// The frame at which each will be made.
  std::vector<int> due_;
};

}  // namespace leeway
