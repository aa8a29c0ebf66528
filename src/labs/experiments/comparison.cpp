#include "labs/experiments/comparison.hpp"

#include <cmath>

namespace leeway {
namespace {

/// A row for each trial, and a column for each key of each search.
class FigureMatrix {
 public:
  FigureMatrix(std::span<const Trial* const> trials, std::size_t columns) : columns_(columns) {
    const std::vector<std::string_view> keys = compared_keys();
    for (const Trial* const trial : trials) {
      for (const TrialRun& run : trial->runs) {
        for (const std::string_view key : keys) {
          const double value = compared_value(run, key);
          values_.push_back(std::isnan(value) ? 0 : value);
          counts_.push_back(std::isnan(value) ? 0 : 1);
        }
      }
    }
  }

  /// Of each column, with each row counted as often as its weight says.
  [[nodiscard]] std::vector<double> means(std::span<const double> weights) const {
    std::vector<double> sums = weighted_sums(values_, weights);
    const std::vector<double> counts = weighted_sums(counts_, weights);
    for (std::size_t column = 0; column < columns_; ++column) {
      sums[column] = counts[column] > 0 ? sums[column] / counts[column] : no_value;
    }
    return sums;
  }

 private:
  [[nodiscard]] std::vector<double> weighted_sums(std::span<const double> cells,
                                                  std::span<const double> weights) const {
    std::vector<double> sums(columns_);
    for (std::size_t row = 0; row < weights.size(); ++row) {
      const double weight = weights[row];
      if (weight == 0) continue;
      for (std::size_t column = 0; column < columns_; ++column) {
        sums[column] += weight * cells[row * columns_ + column];
      }
    }
    return sums;
  }

  std::size_t columns_;
  std::vector<double> values_;
  std::vector<double> counts_;
};

}  // namespace

std::vector<std::string_view> compared_keys() {
  std::vector<std::string_view> keys(figure_keys.begin(), figure_keys.end());
  keys.push_back(pdf_key);
  return keys;
}

double compared_value(const TrialRun& run, std::string_view key) {
  if (!run.is_solved()) return no_value;
  if (key != pdf_key) return run.figure(key);
  const double deaths = run.figure("perturbed_deaths");
  return deaths > 0 ? deaths : no_value;
}

std::vector<std::vector<Ratio>> compare(std::span<const Trial* const> trials, std::size_t searches,
                                        std::size_t baseline, int resamples, Random random) {
  const std::size_t keys = compared_keys().size();
  const FigureMatrix grid(trials, searches * keys);
  const auto relative = [&](const std::vector<double>& means, std::size_t column) {
    const double base = means[baseline * keys + column % keys];
    return base != 0 ? means[column] / base : no_value;
  };

  std::vector<std::vector<double>> draws(searches * keys);
  for (int draw = 0; draw < resamples && trials.size() > 1; ++draw) {
    const std::vector<double> means = grid.means(resample(static_cast<int>(trials.size()), random));
    for (std::size_t column = 0; column < draws.size(); ++column) {
      draws[column].push_back(relative(means, column));
    }
  }

  const std::vector<double> means = grid.means(std::vector<double>(trials.size(), 1));
  std::vector<std::vector<Ratio>> ratios(searches);
  for (std::size_t column = 0; column < draws.size(); ++column) {
    ratios[column / keys].push_back(
        {means[column], relative(means, column), confidence_interval_of(std::move(draws[column]))});
  }
  return ratios;
}

}  // namespace leeway
