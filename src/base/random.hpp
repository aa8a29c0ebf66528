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
  /// Normal, with mean 0 and standard deviation 1.
  double normal();

 private:
  std::uint64_t state_;
};

/// The natural logarithm of a positive number, from + - * / alone, so that every machine agrees.
double portable_log(double value);

}  // namespace leeway
