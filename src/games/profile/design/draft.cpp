#include "games/profile/design/draft.hpp"

#include <algorithm>
#include <cmath>

namespace leeway {
namespace {

/// Keeps a saved profile readable, and is still finer than the simulation.
double to_six_places(double value) {
  return std::round(value * 1e6) / 1e6;
}

}  // namespace

double Draft::get(Key key) const {
  return values_.at(index_of_key(key));
}

void Draft::set(Key key, double value) {
  values_.at(index_of_key(key)) = value;
}

void Draft::scale(std::initializer_list<Key> keys, double factor) {
  for (const Key key : keys) set(key, get(key) * factor);
}

void Draft::scale(Dimension dimension, double factor) {
  for (const MechanicKey& mechanic : all_mechanics()) {
    if (mechanic.dimension == dimension) scale({mechanic.member}, factor);
  }
}

MechanicValues Draft::values() const {
  MechanicValues values;
  for (const MechanicKey& mechanic : all_mechanics()) {
    const double value = values_[values.size()];
    const double unit = mechanic.is_in_pixels() ? tile_px() : 1;
    const bool is_whole = !mechanic.is_in_pixels() && mechanic.dimension != Dimension::Ratio;
    values.push_back(std::clamp(is_whole ? std::round(value) : to_six_places(value),
                                mechanic.min * unit, mechanic.max * unit));
  }
  double& stop_speed = values[index_of_key(&Mechanics::stop_speed)];
  stop_speed = std::min(stop_speed, values[index_of_key(&Mechanics::walk_acceleration)]);
  return values;
}

}  // namespace leeway
