#pragma once

// Fits the sighted player's style to some plays by their similarity. It starts at the player's
// measured pace, and then tries a step each way in one setting after another, keeping what gains.

#include "imitation/learner.hpp"

namespace leeway {

class StyleFitting : public Learner {
 public:
  StyleFitting(std::span<const Demonstration> plays, std::uint64_t seed);

  void step() override;
  void write_into(Model& model) const override { model.style = best_; }

 private:
  void choose_trial();

  std::span<const Demonstration> plays_;
  std::uint64_t seed_;
  Style best_;
  double highest_ = -best_similarity;
  /// The style on trial, the plays that it has retraced, and the sum of its similarities to them.
  Style trial_;
  std::size_t retraced_ = 0;
  double sum_ = 0;
  int steps_tried_ = 0;
};

}  // namespace leeway
