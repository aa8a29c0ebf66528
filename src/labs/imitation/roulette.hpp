#pragma once

#include <span>

#include "core/base/random.hpp"

namespace leeway {

/// An index, with a chance in proportion to its weight. Some weight must be above 0.
inline std::size_t spin(std::span<const double> weights, Random& random) {
  double total = 0;
  for (const double weight : weights) total += weight;
  double mark = random.uniform() * total;
  std::size_t chosen = 0;
  for (std::size_t index = 0; index < weights.size() && mark >= 0; ++index) {
    if (weights[index] > 0) chosen = index;
    mark -= weights[index];
  }
  return chosen;
}

}  // namespace leeway
