#include "analysis/difficulty/strip.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>

#include "core/base/random.hpp"

namespace leeway {
namespace {

constexpr int most_stretches = 400;
/// A death's weight in each tile around it. The tails are long since people take more ways through
/// a place than a party does.
constexpr std::array smoothing_kernel{1, 1, 2, 3, 5, 11, 22, 11, 5, 3, 2, 1, 1};

}  // namespace

int Strip::stretch_at(Point place) const {
  const int tile = is_vertical ? row_of_feet(place.y) : static_cast<int>(std::floor(place.x));
  return std::clamp(tile / tiles_a_stretch, 0, static_cast<int>(risks.size()) - 1);
}

Strip strip_of(const Rating& rating, const Level& level) {
  const int length = std::max(level.height(), level.width());
  Strip strip{level.height() > level.width(), (length + most_stretches - 1) / most_stretches};
  strip.risks.resize((length + strip.tiles_a_stretch - 1) / strip.tiles_a_stretch);
  // Hazards add up, as in Nelson and Aalen's estimate.
  const double whole = std::reduce(smoothing_kernel.begin(), smoothing_kernel.end());
  for (const Death& death : rating.deaths) {
    double offset = -static_cast<int>(smoothing_kernel.size() / 2);
    for (const int weight : smoothing_kernel) {
      strip.risks[strip.stretch_at(death.end + Point{offset, offset})] +=
          death.risk * weight / whole;
      ++offset;
    }
  }
  for (double& risk : strip.risks) risk = 1 - portable_exp(-risk);
  return strip;
}

}  // namespace leeway
