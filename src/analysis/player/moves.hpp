#pragma once

// What a player thinks in: a stride along the ground, or a whole flight from one foothold to the
// next.

#include <cstdint>
#include <limits>
#include <vector>

#include "analysis/hands/hands.hpp"
#include "analysis/player/state_bin.hpp"
#include "games/any_game.hpp"

namespace leeway {

/// What a flight adds once it has begun to fall.
enum class Boost : std::uint8_t { None, AirJump, Dash, All };

/// Times in the air count the frames since the body left its foothold.
struct Move {
  /// Values of `release_at`. A jump that is held throughout heightens a bounce.
  static constexpr int at_the_top = std::numeric_limits<int>::max() - 1;
  static constexpr int never = std::numeric_limits<int>::max();

  /// From its first frame.
  Buttons held;
  /// When jump is let go.
  int release_at = at_the_top;
  /// When the direction changes, and to which: -1, 0 or 1.
  int steer_at = never;
  int steering = 0;
  Boost boost = Boost::None;
  /// The frames of falling before each boost.
  int boost_after = 0;
  /// The least frames of a stride.
  int length = 0;
  /// The jump waits for the last frame before the ground ends.
  bool is_from_brink = false;

  [[nodiscard]] bool jumps() const { return held.has(Button::Jump); }
  [[nodiscard]] bool runs() const { return held.has(Button::Run); }
  [[nodiscard]] int direction() const { return held.direction(Button::Left, Button::Right); }
  [[nodiscard]] bool is_cut_short() const { return release_at < at_the_top; }
  /// Whether it needs nothing more of the fingers once it has begun.
  [[nodiscard]] bool is_plain() const {
    return steer_at == never && !is_cut_short() && boost == Boost::None;
  }

  /// Whether it is only worth anything where the ground ends.
  [[nodiscard]] bool needs_edge() const { return is_from_brink || !(jumps() || is_plain()); }

  bool operator==(const Move&) const = default;
};

/// What a move becomes if one of its later inputs is mistimed by some frames.
struct Slip {
  int move = 0;
  int frames = 0;
};

/// The moves that are worth knowing in one game, by number. Strides come first, and each
/// jump is followed by those that differ from it only in a turn.
class Repertoire {
 public:
  explicit Repertoire(const AnyGame& game);

  [[nodiscard]] int size() const { return static_cast<int>(moves_.size()); }
  [[nodiscard]] const Move& operator[](int move) const { return moves_[move]; }
  [[nodiscard]] const std::vector<Slip>& slips_of(int move) const { return slips_[move]; }

  /// A jump turns only at multiples of this many frames, which is about a fifth of a long one.
  [[nodiscard]] int part() const { return part_; }

  /// The stride that keeps a body going as it is.
  [[nodiscard]] int coasting(int speed_class) const;
  /// The moves that a person would think of at a speed.
  [[nodiscard]] const std::vector<int>& at_speed(int speed_class) const {
    return by_speed_[speed_class + top_speed_class];
  }

 private:
  void add_strides(const AnyGame& game);
  void add_flights(const AnyGame& game, Buttons steering);
  void find_slip(int move, int Move::* time);
  [[nodiscard]] bool suits(const Move& move, int speed_class) const;

  int beat_;
  int part_;
  bool can_run_;
  std::vector<Move> moves_;
  std::vector<std::vector<Slip>> slips_;
  std::vector<std::vector<int>> by_speed_;
};

}  // namespace leeway
