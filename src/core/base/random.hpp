#pragma once

#include <cstdint>

namespace leeway {

/// SplitMix64 with its own distributions. The standard library's differ between native and wasm.
class Random {
 public:
  /// Each task draws from its own stream, so results do not depend on the order of the tasks.
  Random(std::uint64_t seed, std::uint64_t task);

  std::uint64_t next();
  /// Uniform in [0, 1).
  double uniform();
  /// A whole number from 0 up to, but not including, a positive count.
  int below(int count) { return static_cast<int>(uniform() * count); }
  /// Normal, with mean 0 and standard deviation 1.
  double normal();

 private:
  std::uint64_t state_;
};

/// The normal draw that this share of all draws are below, within 0.0005.
double normal_quantile(double share);

/// The natural logarithm of a positive number, from + - * / alone, so that every machine agrees.
double portable_log(double value);
/// Its inverse, for a power from -700 to 700.
double portable_exp(double power);

}  // namespace leeway
