#include "labs/experiments/statistics.hpp"

#include <algorithm>
#include <cmath>

#include "labs/experiments/trial.hpp"

namespace leeway {
namespace {

std::vector<double> present(std::span<const double> values) {
  std::vector<double> kept;
  std::ranges::copy_if(values, std::back_inserter(kept),
                       [](double value) { return std::isfinite(value); });
  return kept;
}

double sum_of_products(std::span<const double> xs, std::span<const double> ys) {
  const double mean_x = mean_of(xs);
  const double mean_y = mean_of(ys);
  double sum = 0;
  for (std::size_t index = 0; index < xs.size(); ++index) {
    sum += (xs[index] - mean_x) * (ys[index] - mean_y);
  }
  return sum;
}

}  // namespace

double mean_of(std::span<const double> values) {
  const std::vector<double> kept = present(values);
  if (kept.empty()) return no_value;
  return std::ranges::fold_left(kept, 0.0, std::plus{}) / static_cast<double>(kept.size());
}

double deviation_of(std::span<const double> values) {
  const std::vector<double> kept = present(values);
  if (kept.size() < 2) return no_value;
  return std::sqrt(sum_of_products(kept, kept) / static_cast<double>(kept.size() - 1));
}

double correlation_of(std::span<const double> xs, std::span<const double> ys) {
  std::vector<double> kept_xs;
  std::vector<double> kept_ys;
  for (std::size_t index = 0; index < xs.size(); ++index) {
    if (!std::isfinite(xs[index]) || !std::isfinite(ys[index])) continue;
    kept_xs.push_back(xs[index]);
    kept_ys.push_back(ys[index]);
  }
  // Two points always lie on a line, and equal values can differ from their mean by rounding.
  const auto varies = [](std::span<const double> values) {
    return values.size() > 2 && std::ranges::min(values) < std::ranges::max(values);
  };
  if (!varies(kept_xs) || !varies(kept_ys)) return no_value;
  const double scale =
      std::sqrt(sum_of_products(kept_xs, kept_xs) * sum_of_products(kept_ys, kept_ys));
  return std::clamp(sum_of_products(kept_xs, kept_ys) / scale, -1.0, 1.0);
}

std::vector<double> normalised(std::span<const double> values) {
  std::vector<double> shares(values.begin(), values.end());
  const std::vector<double> kept = present(values);
  if (kept.empty()) return shares;
  const auto [least, most] = std::ranges::minmax(kept);
  for (double& share : shares) share = (share - least) / (most > least ? most - least : 1);
  return shares;
}

ConfidenceInterval confidence_interval_of(std::vector<double> values) {
  const std::size_t whole = values.size();
  std::erase_if(values, [](double value) { return !std::isfinite(value); });
  // If the missing values could fill a tail, the rest would give too narrow an interval.
  if (values.empty() || (whole - values.size()) * 40 > whole) return {no_value, no_value};
  std::ranges::sort(values);
  const std::size_t tail = values.size() / 40;
  return {values[tail], values[values.size() - 1 - tail]};
}

std::vector<double> resample(int count, Random& random) {
  std::vector<double> times(count);
  for (int draw = 0; draw < count; ++draw) ++times[random.below(count)];
  return times;
}

}  // namespace leeway
