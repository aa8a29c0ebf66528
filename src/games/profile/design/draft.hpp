#pragma once

#include <initializer_list>

#include "games/profile.hpp"
#include "games/profile/mechanics.hpp"

namespace leeway {

/// A profile's constants while they are being changed. Values are in its pixels and frames.
class Draft {
 public:
  using Key = int Mechanics::*;

  /// `profile` must have mechanics.
  explicit Draft(const Profile& profile) : values_(profile.values) {}

  [[nodiscard]] double get(Key key) const;
  void set(Key key, double value);
  void scale(std::initializer_list<Key> keys, double factor);
  /// Every constant of one dimension.
  void scale(Dimension dimension, double factor);

  [[nodiscard]] double tile_px() const { return get(&Mechanics::tile_size); }
  [[nodiscard]] double rate() const { return get(&Mechanics::frames_per_second); }

  /// With each value brought within its limits.
  [[nodiscard]] MechanicValues values() const;
  /// Throws InputError if two constants contradict each other.
  [[nodiscard]] Mechanics rules() const { return make_mechanics(values()); }

 private:
  MechanicValues values_;
};

}  // namespace leeway
