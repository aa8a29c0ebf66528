#include "labs/experiments/evolution.hpp"

#include <algorithm>
#include <limits>

namespace leeway {

Evolution::Evolution(std::vector<Genes> founders, int size, Random random)
    : random_(random),
      candidates_(std::move(founders)),
      losses_(size, std::numeric_limits<double>::infinity()) {
  while (std::ssize(candidates_) < size) {
    Genes genes(candidates_.front().size());
    for (double& gene : genes) gene = random_.uniform();
    candidates_.push_back(std::move(genes));
  }
  members_ = candidates_;
}

void Evolution::tell(std::span<const double> losses) {
  for (std::size_t index = 0; index < members_.size(); ++index) {
    // A tie replaces its parent, which lets the population drift across a flat stretch.
    if (losses[index] > losses_[index]) continue;
    members_[index] = candidates_[index];
    losses_[index] = losses[index];
  }
  for (std::size_t index = 0; index < members_.size(); ++index) {
    candidates_[index] = breed(members_[index]);
  }
}

std::size_t Evolution::best_index() const {
  return std::ranges::min_element(losses_) - losses_.begin();
}

Evolution::Genes Evolution::breed(const Genes& parent) {
  constexpr double crossover = 0.9;
  const int size = static_cast<int>(members_.size());
  const int one = random_.below(size);
  const int other = (one + 1 + random_.below(size - 1)) % size;
  const double step = 0.5 + 0.4 * random_.uniform();
  const std::size_t surely_crossed = random_.below(static_cast<int>(parent.size()));
  Genes child = parent;
  for (std::size_t gene = 0; gene < child.size(); ++gene) {
    if (random_.uniform() >= crossover && gene != surely_crossed) continue;
    const double pull = best()[gene] - parent[gene] + members_[one][gene] - members_[other][gene];
    child[gene] = std::clamp(parent[gene] + step * pull, 0.0, 1.0);
  }
  return child;
}

}  // namespace leeway
