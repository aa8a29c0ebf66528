#include "analysis/forgiving/error_samples.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include "analysis/hands/hands.hpp"
#include "core/base/random.hpp"

namespace leeway {
namespace {

/// Noisy runs number their streams from 0, and never come near this.
constexpr std::uint64_t first_stream = std::uint64_t{1} << 40U;

}  // namespace

ErrorSamples::ErrorSamples(int count, double deviation_frames, std::uint64_t stream)
    : size_(count) {
  std::vector<std::int16_t> row;
  for (int rollout = 0; rollout < count; ++rollout) {
    const double error = deviation_frames * normal_quantile((rollout + 0.5) / count);
    row.push_back(static_cast<std::int16_t>(whole_frames(error)));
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
