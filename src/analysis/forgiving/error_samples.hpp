#pragma once

#include <cstdint>
#include <vector>

namespace leeway {

/// A planner's own timing errors, in frames, for each input of each rollout.
/// One input's errors are evenly spaced quantiles of a normal distribution, so that even a few
/// rollouts cover it. They share no draws with the noisy runs that measure a route.
class ErrorSamples {
 public:
  ErrorSamples(int count, double deviation_frames, std::uint64_t stream);

  [[nodiscard]] int size() const { return size_; }
  /// No error is larger, early or late.
  [[nodiscard]] int most() const { return most_; }
  [[nodiscard]] int of(int input, int rollout) const {
    return errors_[input % distinct_inputs * size_ + rollout];
  }

 private:
  static constexpr int distinct_inputs = 127;

  int size_;
  int most_ = 0;
  std::vector<std::int16_t> errors_;
};

}  // namespace leeway
