#pragma once

#include <cstdint>
#include <vector>

namespace leeway {

/// A planner's own timing errors, in frames, for each input of each follower in a swarm.
/// One input's errors are evenly spaced quantiles of a normal distribution, so that even a few
/// followers cover it. They share no draws with the noisy runs that measure a route.
class Mistimings {
 public:
  Mistimings(int followers, double deviation_frames, std::uint64_t stream);

  [[nodiscard]] int followers() const { return followers_; }
  /// No error is larger, early or late.
  [[nodiscard]] int most() const { return most_; }
  [[nodiscard]] int of(int input, int follower) const {
    return errors_[input % distinct_inputs * followers_ + follower];
  }

 private:
  static constexpr int distinct_inputs = 127;

  int followers_;
  int most_ = 0;
  std::vector<std::int16_t> errors_;
};

}  // namespace leeway
