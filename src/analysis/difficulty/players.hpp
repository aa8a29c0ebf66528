#pragma once

// The sighted player behind virtual calls, so that its planning is compiled once for each game and
// not for each use. The game must be seen from the side, and outlive all that is made here.

#include <functional>
#include <memory>

#include "analysis/difficulty/skill.hpp"
#include "analysis/planning/cost_to_go.hpp"
#include "core/base/random.hpp"
#include "games/any_game.hpp"

namespace leeway {

/// Players who share their plans: a Replanner.
class Party {
 public:
  Party() = default;
  Party(const Party&) = delete;
  Party& operator=(const Party&) = delete;
  virtual ~Party() = default;

  [[nodiscard]] virtual std::int64_t simulated_frames() const = 0;
};

/// A SightedPlayer.
class Player {
 public:
  using OnFrame = std::function<void(const AnyState&)>;

  Player() = default;
  Player(const Player&) = delete;
  Player& operator=(const Player&) = delete;
  virtual ~Player() = default;

  [[nodiscard]] virtual std::unique_ptr<Player> clone() const = 0;
  [[nodiscard]] virtual const AnyState& state() const = 0;
  [[nodiscard]] virtual int frame() const = 0;
  virtual void record_into(Replay& replay) = 0;
  /// The party must be of the same game, and outlive the player.
  virtual void play_on(Party& party, Random& random, const OnFrame& on_frame) = 0;
};

/// Each `number` imagines other errors. The table must outlive the party.
std::unique_ptr<Party> make_party(const AnyGame& game, const CostToGo& table,
                                  const Reflexes& reflexes, std::uint64_t number);

std::unique_ptr<Player> make_player(const AnyGame& game, const Reflexes& reflexes,
                                    const AnyState& start);

}  // namespace leeway
