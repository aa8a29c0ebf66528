#pragma once

// A simulated player who sees the game and corrects. It stands behind virtual calls, so that it is
// compiled once for each game and not for each use.

#include <functional>
#include <memory>

#include "analysis/planning/heat_map.hpp"
#include "analysis/player/roadmap.hpp"
#include "analysis/player/skill.hpp"

namespace leeway {

/// Where a player has lately been, in tiles.
struct Footprints {
  /// As they last stood.
  Gait footing;
  /// Where the feet last were before they fell below that.
  Point brink;
  bool has_jumped = false;

  /// Call after each frame.
  void follow(const Gait& gait) {
    if (!gait.is_airborne) footing = gait;
    has_jumped = gait.is_airborne && (has_jumped || gait.feet.y < footing.feet.y);
    if (gait.feet.y <= footing.feet.y + 1) brink = gait.feet;
  }
};

class Player {
 public:
  using OnFrame = std::function<void(const AnyState&)>;

  Player() = default;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  /// Another player, who takes over from this one.
  [[nodiscard]] virtual std::unique_ptr<Player> copy_with(const Reflexes& reflexes) const = 0;
  [[nodiscard]] virtual AnyState state() const = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;
  [[nodiscard]] virtual Gait gait() const = 0;
  [[nodiscard]] virtual const Footprints& trail() const = 0;
  [[nodiscard]] virtual int frame() const = 0;
  [[nodiscard]] virtual bool has_given_up() const = 0;

  /// From now on, adds each input to a replay as it is made. The replay must outlive the player.
  virtual void record_into(Replay& replay) = 0;
  /// Before the first frame: finds the level's cannons and movers so much further in their cycles.
  virtual void come_late(int frames) = 0;
  /// Before the first frame: makes some inputs by heart, and looks again only after `frames`.
  virtual void recite(const Replay& inputs, int frames, Random& random) = 0;
  /// Takes one glance, and plays up to the next. Returns the frames simulated. `on_frame` sees each
  /// new state, and may be empty.
  virtual std::int64_t play_on(Random& random, const OnFrame& on_frame) = 0;

 protected:
  Player(const Player&) = default;
};

/// Players of one course who share a policy and their habits. They belong to one thread.
class Party {
 public:
  Party() = default;
  Party(const Party&) = delete;
  Party& operator=(const Party&) = delete;
  virtual ~Party() = default;

  /// The party must outlive the player.
  virtual std::unique_ptr<Player> player_at(const AnyState& start, const Reflexes& reflexes) = 0;
};

/// The game must be seen from the side. The party plans for a player with these reflexes, and each
/// seed plans a little differently. `taste` scales the time in each tile.
std::unique_ptr<Party> make_party(const AnyGame& game, std::shared_ptr<const Roadmap> roadmap,
                                  const Reflexes& reflexes, std::uint64_t seed,
                                  std::shared_ptr<const TileCosts> taste = nullptr);

}  // namespace leeway
