#pragma once

// A graph of the footholds of a course, joined by the moves that lead from one to another when no
// enemy is about. It is the same for every skill.

#include <ankerl/unordered_dense.h>

#include <memory>
#include <span>
#include <vector>

#include "analysis/player/moves.hpp"
#include "analysis/player/state_bin.hpp"
#include "core/search/limits.hpp"

namespace leeway {

class CostToGo;

class Roadmap {
 public:
  /// Numbers that stand in for a node's.
  static constexpr int goal = -1;
  static constexpr int dead = -2;
  static constexpr int unknown = -3;

  struct Edge {
    int to = dead;
    std::int16_t move = 0;
    std::int16_t frames = 0;
  };

  struct Node {
    StateBin bin;
    /// Of the first state that came to the bin, which stands for all the others.
    Gait gait;
    /// How far it seems to be from the goal, in tiles.
    double remoteness = 0;
    /// By move. Near a platform one move can have several, for different times.
    std::vector<Edge> edges;
  };

  /// A step of a known way, which perhaps no move can make.
  struct Link {
    int from = 0;
    int to = 0;
  };

  explicit Roadmap(const AnyGame& game) : repertoire(game) {}

  [[nodiscard]] int size() const { return static_cast<int>(nodes.size()); }

  /// The node of a bin, or `unknown`.
  [[nodiscard]] int find(StateBin bin) const;
  /// The same, but a neighbour stands in for a bin that has none.
  [[nodiscard]] int nearest(StateBin bin) const;
  /// Returns the node, and whether it is new.
  std::pair<int, bool> add(StateBin bin, const Gait& gait);
  /// An edge that it already has is left out.
  void add_edge(int from, Edge edge);

  [[nodiscard]] std::span<const Edge> edges_of(int node, int move) const;

  Repertoire repertoire;
  std::vector<Node> nodes;
  std::vector<Link> links;

 private:
  ankerl::unordered_dense::map<StateBin, int, BytesHash> numbers_;
};

/// Builds a roadmap by trying the moves from each foothold, outward from a known way.
class Survey {
 public:
  Survey() = default;
  Survey(const Survey&) = delete;
  Survey& operator=(const Survey&) = delete;
  virtual ~Survey() = default;

  /// Simulates about `work` more frames, and returns whether it has ended.
  virtual bool run(std::int64_t work) = 0;
  [[nodiscard]] virtual std::int64_t simulated_frames() const = 0;
  [[nodiscard]] virtual std::shared_ptr<const Roadmap> roadmap() const = 0;

  /// Runs to the end.
  std::shared_ptr<const Roadmap> finish();
};

/// The game must be seen from the side, and outlive the survey. `way` holds the states of any run
/// from the start, which need not reach the goal. Past `budget` frames, the footholds that are
/// farthest from it are left out.
std::unique_ptr<Survey> start_survey(const AnyGame& game, std::span<const AnyState> way,
                                     std::int64_t budget = SearchLimits().budget);
/// The same for a caller who has the game's table already.
std::unique_ptr<Survey> start_survey(const AnyGame& game, std::span<const AnyState> way,
                                     std::int64_t budget, std::shared_ptr<const CostToGo> table);

}  // namespace leeway
