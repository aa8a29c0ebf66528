#pragma once

// Charts as SVG, all of one width. Their text takes the colour of the page around them, and their
// marks suit a light or a dark one. A missing value is NaN, and leaves its place empty.

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "labs/experiments/statistics.hpp"

namespace leeway {

struct ChartRow {
  std::string label;
  bool is_baseline = false;
  std::vector<double> values;
  /// The values in words: one for each, or in a bar or ratio chart just one.
  std::vector<std::string> texts;
};

/// A row's one value is the length of its bar.
std::string bar_chart(std::string_view title, std::span<const ChartRow> rows);

/// A row has a ratio and its two bounds, which are drawn on a logarithmic scale around 1.
std::string ratio_chart(std::string_view title, std::span<const ChartRow> rows);

/// A row has a count for each part, and is drawn as their shares of the whole.
std::string stacked_chart(std::string_view title, std::span<const std::string> parts,
                          std::span<const ChartRow> rows);

/// A row has a value from -1 to 1 for each column.
std::string matrix_chart(std::string_view title, std::span<const std::string> columns,
                         std::span<const ChartRow> rows);

}  // namespace leeway
