#pragma once

// Results as CSV.

#include "engine/levels/level_source.hpp"
#include "engine/routes/solve.hpp"

namespace leeway {

/// A level of a batch, with its verdict or its fault. With neither, it is still waiting.
struct CheckedLevel {
  std::string file;
  int index = 0;
  std::optional<std::string> room;
  std::optional<std::string> dialect;
  std::optional<CheckResult> verdict;
  std::optional<std::string> error;
};

std::string check_csv_header();
std::string check_csv_line(const CheckedLevel& level);

struct CheckedLevels {
  std::vector<CheckedLevel> levels;
};

/// As `leeway check --csv` prints them.
TextResult write_check_csv(const CheckedLevels& request);

struct Table {
  /// Objects that all have the same keys.
  std::vector<RawJson<>> rows;
};

TextResult write_csv(const Table& request);

}  // namespace leeway
