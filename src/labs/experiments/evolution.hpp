#pragma once

// Differential evolution (Storn and Price, 1997), in its current-to-best/1/bin form. It minimises a
// function over the unit cube, needs no gradient, and copes with one that is flat in steps.

#include <span>
#include <vector>

#include "core/base/random.hpp"

namespace leeway {

class Evolution {
 public:
  using Genes = std::vector<double>;

  /// The first generation is `founders`, at least one, filled up to `size` with random members.
  Evolution(std::vector<Genes> founders, int size, Random random);

  /// Those whose losses are wanted next.
  [[nodiscard]] std::span<const Genes> candidates() const { return candidates_; }
  /// Takes one loss for each candidate, and breeds the next.
  void tell(std::span<const double> losses);

  [[nodiscard]] const Genes& best() const { return members_[best_index()]; }
  [[nodiscard]] double best_loss() const { return losses_[best_index()]; }

 private:
  [[nodiscard]] std::size_t best_index() const;
  Genes breed(const Genes& parent);

  Random random_;
  std::vector<Genes> candidates_;
  std::vector<Genes> members_;
  std::vector<double> losses_;
};

}  // namespace leeway
