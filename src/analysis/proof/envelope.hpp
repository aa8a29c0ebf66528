#pragma once

// Bounds on a flight, whatever is pressed during it. Frame 0 is the last with the body on its feet.
//
// The height comes from a flight that gets the best of every choice at once: the weaker gravity,
// the stronger of thrust and coasting, and each air jump at its best moment. One frame's motion
// never lets a slower riser overtake a faster one, so no real flight is ever higher.

#include <cstdint>
#include <vector>

#include "games/profile.hpp"

namespace leeway {

enum class Launch : std::uint8_t { Jump, Ladder, Spring, Bounce };

class Envelope {
 public:
  /// The profile must be a platformer's. Falls deeper than `depth` need not be told apart.
  Envelope(const Profile& profile, Launch launch, Fixed depth);

  /// False if a flight may still be rising when the bound ends.
  [[nodiscard]] bool is_bounded() const { return is_bounded_; }
  [[nodiscard]] Fixed peak() const { return heights_.front(); }

  /// The highest that the feet can be, above where they left, once they have gone this far
  /// sideways.
  [[nodiscard]] Fixed height_at(std::int64_t distance) const;
  /// The reverse: the furthest that they can have gone while at least this high. 0 above the peak.
  [[nodiscard]] std::int64_t range_at(Fixed height) const;

 private:
  Fixed speed_;
  /// Element n bounds frame n and all after it, so it never rises.
  std::vector<Fixed> heights_;
  bool is_bounded_ = true;
};

}  // namespace leeway
