#include "games/profile/mechanics.hpp"

#include <fmt/format.h>

#include <cmath>

#include "games/profile/units.hpp"

namespace leeway {
namespace {

void check_range(const MechanicKey& mechanic, double value, double tile_px) {
  const double scale = mechanic.is_in_pixels() ? tile_px : 1;
  const double min = mechanic.min * scale;
  const double max = mechanic.max * scale;
  const bool must_be_whole = !mechanic.is_in_pixels() && mechanic.dimension != Dimension::Ratio;
  if (value >= min && value <= max && (!must_be_whole || value == std::floor(value))) return;
  throw InputError(fmt::format(
      "{} must be {}from {} to {}, not {}", mechanic.key, must_be_whole ? "a whole number " : "",
      min, write_quantity(max, mechanic.dimension), write_quantity(value, mechanic.dimension)));
}

int to_member(const MechanicKey& mechanic, double value, double tile_px) {
  if (mechanic.is_in_pixels()) value *= one_tile / tile_px;
  if (mechanic.dimension == Dimension::Ratio) value *= whole_factor;
  return static_cast<int>(std::lround(value));
}

}  // namespace

std::span<const MechanicKey> all_mechanics() {
  static const std::vector<MechanicKey> all = [] {
    std::vector<std::span<const MechanicKey>> lists;
    AllMechanics::for_each([&]<class M>(M) { lists.emplace_back(M::template keys<Mechanics>); });
    std::vector<MechanicKey> keys;
    for (const std::span<const MechanicKey> list : lists) {
      for (const MechanicKey& key : list) keys.push_back(key);
    }
    return keys;
  }();
  return all;
}

std::size_t index_of_key(int Mechanics::* member) {
  return std::ranges::find(all_mechanics(), member, &MechanicKey::member) - all_mechanics().begin();
}

Mechanics make_mechanics(const MechanicValues& values) {
  const double tile_px = values.front();
  Mechanics rules;
  std::size_t index = 0;
  for (const MechanicKey& key : all_mechanics()) {
    const double value = values.at(index++);
    check_range(key, value, tile_px);
    rules.*key.member = to_member(key, value, tile_px);
  }
  AllMechanics::for_each([&]<class M>(M) { M::check(rules); });
  return rules;
}

Fixed sideways_speed_limit(const Mechanics& rules) {
  Fixed thrown = 0;
  AllMechanics::for_each([&]<class M>(M) { thrown = std::max(thrown, M::throw_speed(rules)); });
  // A speed that one button gave can carry over to the other, so drag settles on the greater gain.
  Fixed carried = std::max({thrown, rules.walk_speed, rules.run_speed});
  Fixed gain = 0;
  if (rules.walk_speed == 0) gain = rules.walk_acceleration;
  if (rules.run_speed == 0) gain = std::max(gain, rules.run_acceleration);
  if (gain == 0) return carried;
  carried = std::max({carried, thrown + gain, scaled(gain, rules.turning)});
  const std::int64_t settled = std::int64_t{gain} * whole_factor / (whole_factor - rules.drag) + 1;
  return static_cast<Fixed>(
      std::clamp<std::int64_t>(settled, std::min(carried, max_speed), max_speed));
}

}  // namespace leeway
