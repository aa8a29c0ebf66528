#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "labs/experiments/statistics.hpp"
#include "labs/experiments/trial.hpp"

namespace leeway {

/// The thesis's PDF: `perturbed_deaths`, in the runs where it is above 0.
inline constexpr std::string_view pdf_key = "deaths_where_any";

/// A run's figures, and then the PDF.
std::vector<std::string_view> compared_keys();
/// One of those. `no_value` for a run without a route.
double compared_value(const TrialRun& run, std::string_view key);

struct Ratio {
  double mean = 0;
  /// The mean over the baseline's.
  double relative = 0;
  ConfidenceInterval bounds;
};

/// For each search, a ratio for each of `compared_keys`. The bounds are bootstrapped by resampling
/// whole trials, so that every search keeps the same pairs as the baseline.
std::vector<std::vector<Ratio>> compare(std::span<const Trial* const> trials, std::size_t searches,
                                        std::size_t baseline, int resamples, Random random);

}  // namespace leeway
