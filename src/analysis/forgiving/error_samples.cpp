#include "analysis/forgiving/error_samples.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "core/base/random.hpp"

namespace leeway {
namespace {

/// Noisy runs number their streams from 0, and never come near this.
constexpr std::uint64_t first_stream = std::uint64_t{1} << 40U;

/// Within 0.0005, by formula 26.2.23 of Abramowitz and Stegun's handbook.
double normal_quantile(double share) {
  const double t = std::sqrt(-2 * portable_log(std::min(share, 1 - share)));
  const double size = t - (2.515517 + t * (0.802853 + t * 0.010328)) /
                              (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
  return share < 0.5 ? -size : size;
}

}  // namespace

ErrorSamples::ErrorSamples(int count, double deviation_frames, std::uint64_t stream)
    : size_(count) {
  std::vector<std::int16_t> row;
  for (int rollout = 0; rollout < count; ++rollout) {
    const double error = deviation_frames * normal_quantile((rollout + 0.5) / count);
    row.push_back(static_cast<std::int16_t>(std::round(error)));
    most_ = std::max(most_, std::abs(row.back()));
  }
  Random random(0, first_stream + stream);
  for (int input = 0; input < distinct_inputs; ++input) {
    for (std::size_t size = row.size(); size > 1; --size) {
      std::swap(row[size - 1], row[random.next() % size]);
    }
    errors_.insert(errors_.end(), row.begin(), row.end());
  }
}

}  // namespace leeway
