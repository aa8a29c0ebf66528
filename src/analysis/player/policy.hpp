#pragma once

// What a player of some skill makes of a roadmap: the cost to go from each foothold, and the moves
// from it in order of merit. Costs are in lives.

#include <memory>
#include <span>
#include <vector>

#include "analysis/player/edge_risks.hpp"

namespace leeway {

class Policy {
 public:
  struct Option {
    /// With the cost to go after it.
    double cost = 0;
    /// That of mistiming it.
    float risk = 0;
    std::int16_t move = 0;
    /// Whether the roadmap has it, and it leads anywhere.
    bool is_known = false;
  };

  /// Where the roadmap has no way to the goal, the policy leads as near to it as it can. The
  /// seed picks between jumps that seem about as good.
  Policy(const AnyGame& game, std::shared_ptr<const Roadmap> roadmap, const Reflexes& reflexes,
         std::shared_ptr<const TileCosts> taste, std::uint64_t seed);

  [[nodiscard]] const Roadmap& roadmap() const { return *roadmap_; }
  [[nodiscard]] const Repertoire& moves() const { return roadmap_->repertoire; }
  [[nodiscard]] const Reflexes& reflexes() const { return reflexes_; }
  [[nodiscard]] const MovePrices& prices() const { return prices_; }
  [[nodiscard]] double value_of(int node) const { return values_.of(node); }

  /// The best first. They last as long as the policy.
  [[nodiscard]] std::span<const Option> options(int node, Buttons held) const;
  /// The same for a place that is no node, as in the air: any move that takes few inputs, as if it
  /// led to a cost to go of `hoped`.
  [[nodiscard]] std::vector<Option> corrections(Buttons held, double hoped) const;

 private:
  [[nodiscard]] Option option_of(int node, int move) const;

  std::shared_ptr<const Roadmap> roadmap_;
  Reflexes reflexes_;
  MovePrices prices_;
  /// Each node's first index in the two that follow, which have a figure for each edge.
  std::vector<int> first_edges_;
  std::vector<float> edge_prices_;
  std::vector<float> edge_risks_;
  Values values_;
  /// By node and buttons held, filled as they are asked for.
  mutable ankerl::unordered_dense::map<std::int64_t, std::vector<Option>> options_;
};

}  // namespace leeway
