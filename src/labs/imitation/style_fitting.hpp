#pragma once

// Fits the sighted player's style to some plays by their similarity. It starts at the player's
// measured pace, and then tries a step each way in one setting after another, keeping what gains.
// A hop or a ledge is small beside the 12.5 tiles at which the similarity resets an imitator, so a
// style also loses points for a different share of time in the air, or a different height.

#include "labs/imitation/learner.hpp"
#include "labs/imitation/sighted_retracing.hpp"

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
  double highest_ = 0;
  Likeness best_likeness_;
  /// The style on trial, the plays that it has retraced, and its mean likeness so far.
  Style trial_;
  std::size_t retraced_ = 0;
  Likeness mean_;
  int steps_tried_ = 0;
};

}  // namespace leeway
