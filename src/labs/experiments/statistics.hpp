#pragma once

// Every function skips missing values, which are NaN, and returns NaN if it has too few.

#include <cstdint>
#include <span>
#include <vector>

#include "core/base/random.hpp"

namespace leeway {

double mean_of(std::span<const double> values);
/// Of a sample, with n - 1.
double deviation_of(std::span<const double> values);
/// Pearson's.
double correlation_of(std::span<const double> xs, std::span<const double> ys);

/// From 0 for the least value to 1 for the greatest. All are 0 if they are equal.
std::vector<double> normalised(std::span<const double> values);

struct ConfidenceInterval {
  double low = 0;
  double high = 0;
};

/// The middle 95% of the values.
ConfidenceInterval confidence_interval_of(std::vector<double> values);

/// How many times each of `count` items comes up when as many are drawn with replacement.
std::vector<double> resample(int count, Random& random);

}  // namespace leeway
