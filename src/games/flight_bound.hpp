#pragma once

// What a platformer promises about its flights, from which a level can be proved impossible.

#include <ankerl/unordered_dense.h>

#include <algorithm>
#include <optional>
#include <vector>

#include "core/base/hash.hpp"
#include "games/reach.hpp"
#include "games/terrain.hpp"

namespace leeway {

enum class Launch : std::uint8_t { Jump, Ladder, Spring, Bounce };

/// Of the feet, by frame. Frame 0 is the last with the body on its feet.
using Heights = std::vector<Fixed>;

inline constexpr std::size_t longest_flight_frames = 1000;
/// Higher than the sky's limit is above any level, and low enough that sums of two cannot overflow.
inline constexpr Fixed out_of_sight = edge_of(max_level_side) - Terrain::sky_limit;

/// Past its end an arc is only lower.
inline Fixed height_in(const Heights& arc, std::size_t frame) {
  return arc[std::min(frame, arc.size() - 1)];
}

/// `next_vy` gives a frame's vertical speed. It stops once the arc is too low to matter.
Heights fly(Fixed depth, auto next_vy) {
  Heights arc{0};
  while (arc.size() < longest_flight_frames && arc.back() > -depth) {
    arc.push_back(std::min(arc.back() - next_vy(), out_of_sight));
  }
  return arc;
}

/// Bounds one flight, whatever is pressed during it.
class Envelope {
 public:
  /// No real flight goes sideways faster than `speed`, or is ever higher than `heights`.
  Envelope(Fixed speed, Heights heights);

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
  Heights heights_;
  bool is_bounded_;
};

/// Everywhere that something which can be stomped could ever be.
class Bounces {
 public:
  void add(const Box& box, const Level& level);

  /// The highest top of any that overlaps a cell.
  [[nodiscard]] std::optional<Fixed> top_in(Cell cell) const {
    const auto found = tops_.find(cell);
    return found == tops_.end() ? std::nullopt : std::optional(found->second);
  }

  [[nodiscard]] Fixed height_above_level() const { return -highest_; }

 private:
  ankerl::unordered_dense::map<Cell, Fixed, BytesHash> tops_;
  Fixed highest_ = 0;
};

struct FlightLimits {
  /// The first few of Launch, in its order.
  std::vector<Launch> launches{Launch::Jump};
  /// How far under the level a body's head may sink and live.
  Fixed pit_depth = 0;
  bool jumps_in_air = false;
  /// 0 if it cannot climb.
  Fixed climb_speed = 0;
};

class FlightBound {
 public:
  FlightBound() = default;
  FlightBound(const FlightBound&) = delete;
  FlightBound& operator=(const FlightBound&) = delete;
  virtual ~FlightBound() = default;

  /// Falls deeper than `depth` need not be told apart.
  [[nodiscard]] virtual Envelope envelope(Launch launch, Fixed depth) const = 0;

  /// False if something in the physics or the level can carry a body out of its envelope.
  [[nodiscard]] virtual bool holds_in(const Level& /*level*/) const { return true; }
  [[nodiscard]] virtual FlightLimits limits() const { return {}; }
  /// Empty if following the enemies would take too long.
  [[nodiscard]] virtual std::optional<Bounces> bounces(const Level& /*level*/) const {
    return Bounces();
  }

  /// About how much further than its envelope the best real jump goes. It only explains verdicts.
  [[nodiscard]] virtual std::int64_t extra_range(const Reach& /*reach*/) const { return 0; }
};

}  // namespace leeway
