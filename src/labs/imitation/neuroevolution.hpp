#pragma once

// A genetic algorithm on the network's weights, with the similarity as its fitness: ten networks,
// roulette-wheel selection, two-point crossover and Gaussian mutation. The best always survives.

#include "core/base/random.hpp"
#include "labs/imitation/learner.hpp"

namespace leeway {

class Neuroevolution : public Learner {
 public:
  Neuroevolution(std::span<const Demonstration> plays, const Weights& seed, Random random);

  void step() override;
  void write_into(Model& model) const override;

 private:
  struct Individual {
    Weights weights{};
    double fitness = 0;
  };

  [[nodiscard]] Individual judged(const Weights& weights) const;
  Weights breed();

  std::span<const Demonstration> plays_;
  Random random_;
  /// The last whole generation, and as much of the next as has been judged. The best is first.
  std::vector<Individual> parents_;
  std::vector<Individual> children_;
};

}  // namespace leeway
