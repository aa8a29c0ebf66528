#pragma once

// Williamson and Tubb's coin hunt: find eight coins on a top-down map under fog. There is one coin
// at a time, and it appears out of sight. A hunt keeps every frame, so any moment can be drawn.

#include <cstdint>
#include <limits>
#include <vector>

#include "analysis/playback/ghosts.hpp"
#include "core/base/random.hpp"
#include "core/level/tile_values.hpp"

namespace leeway {

inline constexpr int hunt_coins = 8;
inline constexpr int max_hunt_tiles = 10'000;
/// Ten minutes.
inline constexpr int max_hunt_frames = 36'000;
inline constexpr std::string_view hunt_physics = "top-down-8";

/// The frame of something that has not happened.
inline constexpr int never = std::numeric_limits<int>::max();

struct HuntedCoin {
  Cell cell;
  /// Frames.
  int appeared = 0;
  int spotted = never;
  int taken = never;
};

/// What a hunter does for some frames. With no gaze they look the way that they walk.
struct HuntMove {
  int frames = 0;
  Buttons held;
  Cell gaze;
};

/// A course on which nothing ends a run but time.
Course without_goal(Course course);

class Hunt {
 public:
  /// The seed places the coins. Throws InputError for a map that is too large or too small.
  Hunt(const Course& course, std::uint64_t seed);

  /// Stops early when the hunt is over.
  void play(const HuntMove& move);

  [[nodiscard]] const AnyGame& game() const { return game_; }
  [[nodiscard]] const Level& level() const { return *game_.course().level; }
  [[nodiscard]] int frames() const { return static_cast<int>(trail_.positions.size()) - 1; }
  [[nodiscard]] bool is_over() const { return is_won() || frames() >= max_hunt_frames; }
  [[nodiscard]] bool is_won() const { return coins_.back().taken != never; }
  [[nodiscard]] const AnyState& state() const { return state_; }
  [[nodiscard]] Cell cell() const { return cell_of(game_, state_); }

  /// Element n is for after n frames. Positions are in tiles.
  [[nodiscard]] const Trail& trail() const { return trail_; }
  [[nodiscard]] const std::vector<Point>& facings() const { return facings_; }

  /// The last is the one being hunted, unless the hunt is won.
  [[nodiscard]] const std::vector<HuntedCoin>& coins() const { return coins_; }
  [[nodiscard]] int coins_taken(int frame) const;

  /// `never` for a tile that has not been seen.
  [[nodiscard]] int first_seen(Cell cell) const { return first_seen_.at(cell); }
  /// -1 for a tile that has not been seen.
  [[nodiscard]] int last_seen(Cell cell) const { return last_seen_.at(cell); }

  /// The share of the floor within reach that had been seen by a frame.
  [[nodiscard]] double coverage(int frame) const;

 private:
  void look();
  void place_coin();

  AnyGame game_;
  AnyState state_;
  Random random_;
  std::vector<Cell> floor_;
  Trail trail_;
  std::vector<Point> facings_;
  TileValues<int> first_seen_;
  TileValues<int> last_seen_;
  std::vector<HuntedCoin> coins_;
};

}  // namespace leeway
