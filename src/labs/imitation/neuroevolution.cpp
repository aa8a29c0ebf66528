#include "labs/imitation/neuroevolution.hpp"

#include <algorithm>
#include <functional>
#include <utility>

#include "labs/imitation/roulette.hpp"

namespace leeway {
namespace {

constexpr std::size_t population = 10;
constexpr double mutation_chance = 0.1;
/// The paper's is always the greatest. Smaller ones too let a short run refine what it has found.
constexpr double greatest_deviation = 5;

}  // namespace

Neuroevolution::Neuroevolution(std::span<const Demonstration> plays, const Weights& seed,
                               Random random)
    : plays_(plays), random_(random), parents_{judged(seed)}, children_(parents_) {}

Neuroevolution::Individual Neuroevolution::judged(const Weights& weights) const {
  NetworkController controller(weights);
  return {weights, similarity(plays_, controller)};
}

Weights Neuroevolution::breed() {
  // Similarities differ by little beside their size, so the wheel goes by the lead over the worst.
  std::vector<double> shares;
  shares.reserve(parents_.size());
  for (const Individual& parent : parents_)
    shares.push_back(parent.fitness - parents_.back().fitness + 1);
  Weights child = parents_[spin(shares, random_)].weights;
  const Weights& other = parents_[spin(shares, random_)].weights;
  const auto first_cut = static_cast<std::size_t>(random_.below(child.size()));
  const auto second_cut = static_cast<std::size_t>(random_.below(child.size()));
  const double size = random_.uniform();
  for (std::size_t index = 0; index < child.size(); ++index) {
    if ((index < first_cut) != (index < second_cut)) child.at(index) = other.at(index);
    if (random_.uniform() < mutation_chance) {
      child.at(index) += greatest_deviation * size * size * random_.normal();
    }
  }
  return child;
}

void Neuroevolution::step() {
  children_.push_back(judged(breed()));
  if (children_.size() < population) return;
  std::ranges::stable_sort(children_, std::greater{}, &Individual::fitness);
  parents_ = std::exchange(children_, {children_.front()});
  end_round(parents_.front().fitness);
}

void Neuroevolution::write_into(Model& model) const {
  model.evolved = parents_.front().weights;
}

}  // namespace leeway
