#pragma once

// All that changes in play. Lengths are in pixels, and a body's place is the middle of its lowest
// row of pixels. Coins, kills and lives change nothing, so they are not here.

#include <array>
#include <bit>
#include <cstdint>

#include "games/game.hpp"
#include "games/interned_list.hpp"

namespace leeway::mario {

enum class Type : std::uint8_t {
  Goomba = 2,
  RedKoopa = 4,
  GreenKoopa = 6,
  Spiky = 8,
  Bullet = 10,
  Plant = 11,
  Mushroom = 12,
  Flower = 13,
  Shell = 14,
  Life = 15,
  Fireball = 16,
};

constexpr bool is_walker(Type type) {
  return type <= Type::Spiky;
}
constexpr bool is_koopa(Type type) {
  return type == Type::RedKoopa || type == Type::GreenKoopa;
}
constexpr bool is_enemy(Type type) {
  return type <= Type::Plant;
}
constexpr bool is_item(Type type) {
  return type == Type::Mushroom || type == Type::Flower || type == Type::Life;
}

/// Of every body but a plant's.
inline constexpr float half_width = 4;

constexpr float height_of(Type type) {
  if (type == Type::Fireball) return 8;
  return is_koopa(type) ? 24 : 12;
}

/// It touches the player when their middles are less than this far apart.
constexpr float touch_range(Type type) {
  if (type == Type::Plant) return 8;
  return is_walker(type) ? 12 : 16;
}

struct Sprite {
  float x = 0;
  float y = 0;
  float ya = 0;
  /// The id of the Source that it came from, or 0.
  std::uint16_t origin = 0;
  /// By the Framework's numbers, less 1 for a walker born with wings.
  Type type : 5 = Type{};  // NOLINT(*-enum-default-*): an unfilled slot is all zero.
  /// -1 or 1, and 0 for a shell at rest.
  std::int8_t facing : 2 = 0;
  bool is_on_ground : 1 = false;
  /// A plant's wait, an item's frames of rising, or a shell's Slide.
  std::uint8_t counter : 6 = 0;
  bool has_wings : 1 = false;
  bool is_removed : 1 = false;

  bool operator==(const Sprite& other) const {
    using Words = std::array<std::uint64_t, 2>;
    return std::bit_cast<Words>(*this) == std::bit_cast<Words>(other);
  }
};

/// Which way a shell last moved, which is all that matters of its xa.
enum Slide : std::uint8_t { NoSlide, SlideLeft, SlideRight };

enum class Mode : std::uint8_t { Small, Large, Fire };
enum class Status : std::uint8_t { Running, Won, Lost, TimedOut };

struct Player {
  float x = 0;
  float y = 0;
  float xa = 0;
  float ya = 0;
  Mode mode = Mode::Small;
  std::int8_t facing = 1;
  /// It follows the mode and ducking only at the player's next update.
  std::uint8_t height = 12;
  /// The frames of thrust left.
  std::uint8_t jump = 0;
  std::uint8_t invulnerable = 0;
  bool is_on_ground = false;
  bool was_on_ground = false;
  bool is_ducking = false;
  bool may_jump = false;
  bool may_shoot = false;
  /// The frames for which the whole game stands still, after a change of size.
  std::uint8_t pause = 0;
  Status status = Status::Running;

  bool operator==(const Player&) const = default;
};

/// The cells that the camera looks over for spawn points, ends included.
struct Scan {
  std::int16_t first_col = 0;
  std::int16_t last_col = -1;
  std::int16_t first_row = 0;
  std::int16_t last_row = -1;

  [[nodiscard]] bool has_row(int row) const { return row >= first_row && row <= last_row; }
  [[nodiscard]] bool has_col(int col) const { return col >= first_col && col <= last_col; }
  bool operator==(const Scan&) const = default;
};

struct State {
  using EqualByBytes = void;
  static constexpr std::size_t slot_count = 10;

  Player player;
  Scan last_scan;
  /// Unless the timer runs, only as much of it as the cannons need.
  int tick = 0;
  /// The bricks that are broken and the blocks that are used up, as sorted `packed` cells.
  InternedList spent;
  /// The sprites that follow those in the slots, four words to each.
  InternedList crowd;
  Buttons held;
  /// How many of `spent` were bricks, and how many hidden. Both stop at 255.
  std::uint8_t broken = 0;
  std::uint8_t revealed = 0;
  Outcome outcome = Outcome::Playing;
  std::uint8_t filled_slots = 0;
  /// In a player's picture of the game, the camera looks over no new cells.
  bool is_imagined = false;
  std::uint8_t padding = 0;
  /// The first sprites, in the order of their updates. Unfilled slots are zero.
  std::array<Sprite, slot_count> slots;

  bool operator==(const State&) const = default;
};

static_assert(sizeof(State) == 56 + 16 * State::slot_count, "it may have no hidden padding");

constexpr char32_t packed(Cell cell) {
  return cell.row << 16 | cell.col;
}
constexpr Cell unpacked(char32_t word) {
  return {static_cast<int>(word % 65'536), static_cast<int>(word / 65'536)};
}

}  // namespace leeway::mario
