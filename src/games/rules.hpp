#pragma once

#include <string>

#include "core/base/fields.hpp"
#include "games/any_game.hpp"

namespace leeway {

class FlightBound;

/// A game's constants, and what follows from them on any level. Each game derives its own.
class Rules {
 public:
  Rules() = default;
  Rules(const Rules&) = delete;
  Rules& operator=(const Rules&) = delete;
  virtual ~Rules() = default;

  /// `profile` holds these rules. A game whose state has a size class for each kind of level picks
  /// the class here. Throws InputError if it cannot be played on the course.
  [[nodiscard]] virtual AnyGame make_game(const Course& course, const Profile& profile) const = 0;

  /// What a player can do, in one sentence.
  [[nodiscard]] virtual std::string summary() const = 0;

  [[nodiscard]] virtual Reach reach() const { return {}; }

  /// Null if it has none. Only a wall or a full search then proves a level impossible.
  [[nodiscard]] virtual const FlightBound* flight_bound() const { return nullptr; }

  /// For a physics without parameters: a profile file that plays much like it, from which the
  /// designer starts. Empty if there is none.
  [[nodiscard]] virtual Dictionary<Scalar> nearest_file(const Profile& /*profile*/) const {
    return {};
  }
};

}  // namespace leeway
