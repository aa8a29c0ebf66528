#pragma once

// Spronck's dynamic scripting, as the paper adapts it. Each round draws a script of ten rules by
// their weights, and rewards or punishes those that fired by its similarity. The best is kept.

#include "core/base/random.hpp"
#include "labs/imitation/learner.hpp"

namespace leeway {

/// The paper's equation 2, for a fitness from 0 to 1.
double weight_change(double fitness);

class DynamicScripting : public Learner {
 public:
  DynamicScripting(std::span<const Demonstration> plays, Random random);

  void step() override;
  void write_into(Model& model) const override { model.script = best_; }

 private:
  /// Indexes into the rule base. Rules with more conditions come first, or they could never fire.
  std::vector<std::size_t> draw_script();
  void reward(std::span<const std::size_t> fired, double change);

  std::span<const Demonstration> plays_;
  Random random_;
  std::vector<Rule> rules_ = rule_base();
  std::vector<double> weights_;
  /// Without the rules that never fired.
  Script best_;
  double highest_ = -1;
  double lowest_ = best_similarity;
};

}  // namespace leeway
