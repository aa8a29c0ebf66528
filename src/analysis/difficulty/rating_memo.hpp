#pragma once

// Keeps the work on stretches from one rating to the next. That work depends only on the stretch
// and on who plays it, so a memo never changes a result.

#include <memory>
#include <optional>
#include <vector>

#include "analysis/difficulty/rating_run.hpp"
#include "analysis/planning/plan.hpp"

namespace leeway {

/// A stretch, and whatever has been worked out for it so far.
class StretchWork {
 public:
  explicit StretchWork(Stretch own) : stretch(std::move(own)) {}

  /// Null if it has none for them.
  [[nodiscard]] const Rating* rating_for(const Population& population) const;
  /// It keeps only the latest few.
  void keep(const Population& population, Rating rating);
  /// Roughly.
  [[nodiscard]] std::size_t bytes() const;

  Stretch stretch;
  /// Neither changes once it is set.
  std::optional<Plan> plan;
  std::optional<Groundwork> groundwork;

 private:
  std::vector<std::pair<Population, Rating>> ratings_;
};

/// Only one thread may use it at a time, and that goes for the ratings that it serves too.
class RatingMemo {
 public:
  /// The default holds about ten levels of 200 columns.
  explicit RatingMemo(std::size_t most_bytes = std::size_t{32} << 20U) : most_bytes_(most_bytes) {}

  /// What it has for an equal stretch, or else a new entry.
  std::shared_ptr<StretchWork> work_on(Stretch stretch);
  /// Forgets what was used longest ago, until the rest fits.
  void trim();
  [[nodiscard]] std::size_t bytes() const;

 private:
  std::size_t most_bytes_;
  /// The latest used comes last.
  std::vector<std::shared_ptr<StretchWork>> works_;
};

}  // namespace leeway
