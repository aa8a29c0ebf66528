#include "analysis/forgiving/error_samples.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "analysis/hands/hands.hpp"
#include "core/base/random.hpp"

namespace leeway {
namespace {

constexpr std::size_t dimensions = 14;

// The dimensions that each role may have, as bits. Only those of take-offs and steering are
// inflated, since a product of many weights is worth little.
constexpr unsigned take_off_dimensions = 0b00001;
constexpr unsigned steering_dimensions = 0b10110;
constexpr unsigned release_dimensions = 0b01000;
constexpr unsigned spare_dimensions = ~0b11111U;

/// A rank-1 lattice, built component by component as Sloan and Reztsov do. The first multiplier is
/// 1, for the order of the rollouts' places.
std::vector<int> lattice_multipliers(int count) {
  std::vector<double> kernel;
  for (int point = 0; point < count; ++point) {
    const double x = 1.0 * point / count;
    kernel.push_back(x * x - x + 1.0 / 6);
  }
  std::vector<double> products(count, 1);
  const auto unevenness = [&](int multiplier) {
    double sum = 0;
    for (int point = 0, at = 0; point < count; ++point, at += multiplier) {
      if (at >= count) at -= count;
      sum += products[point] * kernel[at];
    }
    return sum;
  };
  std::vector<int> unused;
  std::vector<int> multipliers{1};
  while (multipliers.size() <= dimensions) {
    for (int point = 0; point < count; ++point)
      products[point] *= 1 + 6 * kernel[point * multipliers.back() % count];
    // A small lattice has fewer multipliers than there are dimensions.
    if (unused.empty()) {
      for (int multiplier = 1; multiplier <= std::max(count / 2, 1); ++multiplier)
        unused.push_back(multiplier);
    }
    const auto best = std::ranges::min_element(unused, {}, unevenness);
    multipliers.push_back(*best);
    unused.erase(best);
  }
  return multipliers;
}

}  // namespace

ErrorSamples::ErrorSamples(int count, ErrorSpread spread, std::uint64_t seed)
    : most_(spread.most), order_(count) {
  const double inflation = spread.inflation;
  std::vector<double> quantiles;
  for (int rank = 0; rank < count; ++rank) {
    const double z = normal_quantile((rank + 0.5) / count);
    quantiles.push_back(z);
    shares_.push_back(portable_exp(-z * z * (inflation * inflation - 1) / 2));
  }
  const double total = std::accumulate(shares_.begin(), shares_.end(), 0.0);
  for (double& share : shares_) share /= total;

  const std::vector<int> multipliers = lattice_multipliers(count);
  Random random(seed, 0);
  std::vector<double> wildness = quantiles;
  for (double& z : wildness) z *= z;
  for (std::size_t dimension = 0; dimension < dimensions; ++dimension) {
    const bool is_inflated = ((take_off_dimensions | steering_dimensions) >> dimension & 1U) != 0;
    const double deviation = spread.deviation * (is_inflated ? inflation : 1 + (inflation - 1) / 4);
    const int shift = random.below(count);
    for (int rollout = 0; rollout < count; ++rollout) {
      const int rank = (rollout * multipliers[dimension + 1] + shift) % count;
      const double z = quantiles[rank];
      draws_.push_back({std::clamp(whole_frames(deviation * z), -most_, most_),
                        is_inflated ? static_cast<float>(count * shares_[rank]) : 1});
      if (dimension < 2) wildness[rollout] += z * z / static_cast<double>(dimension + 1);
    }
  }
  // The very wildest are lost by any manoeuvre, and so say little of this one.
  constexpr double telling_wildness = 5;
  for (int rollout = 0; rollout < count; ++rollout) order_[rollout] = rollout;
  std::ranges::stable_sort(
      order_, {}, [&](int rollout) { return std::abs(wildness[rollout] - telling_wildness); });
}

void ErrorSamples::by_role(std::span<const Input> inputs, std::vector<Mistimed>& mistimed) const {
  mistimed.clear();
  unsigned used = 0;
  for (const Input& input : inputs) {
    unsigned wanted = steering_dimensions;
    if (input.action.button == Button::Jump)
      wanted = input.action.is_press ? take_off_dimensions : release_dimensions;
    const unsigned dimension = std::countr_zero((wanted | spare_dimensions) & ~used);
    used |= 1U << dimension;
    mistimed.push_back({input, column(dimension)});
  }
}

void ErrorSamples::in_turn(std::span<const Input> inputs, std::size_t earlier,
                           std::vector<Mistimed>& mistimed) const {
  mistimed.clear();
  for (const Input& input : inputs) mistimed.push_back({input, column(earlier++)});
}

std::span<const ErrorDraw> ErrorSamples::column(std::size_t dimension) const {
  return std::span(draws_).subspan(dimension % dimensions * shares_.size(), shares_.size());
}

}  // namespace leeway
