#pragma once

// Probst's test without physics: an agent clears a block with the mean of its skills at the
// features that the block has, and always clears a block with none.

#include <cstdint>

#include "labs/runner/scorecard.hpp"

namespace leeway {

inline constexpr int longest_abstract_run = 100;

/// The blocks that were met over some runs.
struct RunTotals {
  int runs = 0;
  std::int64_t met = 0;
  std::int64_t cleared = 0;
  PerFeature<std::int64_t> with;

  void add(const Features& features, bool is_cleared);
};

class AbstractTest {
 public:
  /// Skills are from 0 to 1. Unless it adapts, every feature keeps its usual chance.
  AbstractTest(const PerFeature<double>& skills, double difficulty, bool adapts, std::uint64_t seed)
      : skills_(skills), difficulty_(difficulty), adapts_(adapts), random_(seed, adapts ? 1 : 0) {}

  void run_once();

  [[nodiscard]] const RunTotals& totals() const { return totals_; }

 private:
  [[nodiscard]] double chance_to_clear(const Features& features) const;

  PerFeature<double> skills_;
  double difficulty_;
  bool adapts_;
  Random random_;
  Dealer dealer_;
  Scorecard scorecard_;
  RunTotals totals_;
};

}  // namespace leeway
