#pragma once

#include "engine/routes/solve.hpp"

namespace leeway {

struct SearchDescription {
  static constexpr bool flattened = true;

  /// Every parameter, with the preset and the physics filling in what the user left alone.
  Dictionary<Scalar> parameters;
  /// The keys of those that make no difference to this search.
  std::vector<std::string_view> unused;
  bool optimal = false;
  std::string optimal_reason;
};

SearchDescription describe_search(const SearchRequest& request);

struct PathStep {
  /// As in a recording's `held` column.
  unsigned held = 0;
  Needed<1, 1'000'000> frames;
};

struct NodeRequest {
  SearchRequest problem;
  /// The steps from the start to the node.
  std::vector<PathStep> path;
};

struct AppliedModifier {
  std::string_view name;
  double multiplier = 1;
  /// Whether it applies because the input came soon after the one before.
  bool is_for_gap = false;
};

struct NodeDescription {
  std::vector<Fact> state;
  /// Those that multiply the last step.
  std::vector<AppliedModifier> modifiers;
  /// The frames between that step's input and the one before, if it has both.
  std::optional<int> gap;
};

NodeDescription describe_node(const NodeRequest& request);

}  // namespace leeway
