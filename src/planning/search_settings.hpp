#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "base/parameter.hpp"
#include "game/profile.hpp"
#include "planning/modifiers.hpp"
#include "search/ranking.hpp"

namespace leeway {

enum class Algorithm : std::uint8_t { AStar, UniformCost, BreadthFirst, Greedy, Swarm };

/// Which nodes count as duplicates.
enum class Merge : std::uint8_t { State, Tile };

enum class ModifierTarget : std::uint8_t { Cost, Heuristic };

enum class Estimate : std::uint8_t {
  /// The thesis's: distance over run speed. It can overestimate, since falling beats running.
  StraightLine,
  /// The game's own lower bound.
  Admissible,
  Manhattan,
  Zero,
  /// From a table of the whole level. It can overestimate.
  Table,
};

/// Values by parameter key, already checked against `search_parameters`.
using ParameterValues = std::map<std::string, double, std::less<>>;

std::span<const Parameter> search_parameters();

/// A search as the user names it: a preset, and the parameters that they changed.
struct SearchChoice {
  std::string preset;
  ParameterValues changes;

  /// Throws InputError for an unknown key or a bad value.
  void set(std::string_view key, std::string_view value);
};

/// What finds the route that a swarm search starts from.
inline SearchChoice first_route_search() {
  return {.preset = "calm"};
}

/// The value of every parameter. Throws InputError for an unknown preset.
ParameterValues resolve(const SearchChoice& choice, const Profile& profile);

/// The keys of the parameters that make no difference to a search with these values.
std::vector<std::string_view> unused_parameters(const ParameterValues& values,
                                                const Profile& profile);

struct SearchSettings {
  int step_frames = 0;
  Modifiers modifiers;
  ModifierTarget target = ModifierTarget::Cost;
  Estimate estimate = Estimate::StraightLine;
  Algorithm algorithm = Algorithm::AStar;
  Ranking ranking;
  Merge merge = Merge::State;
  /// Frames added to a node's h for each expansion so far among states like it.
  double crowding = 0;
  /// Whether states are alike only if the moving things are in the same phase.
  bool has_phases = false;
  /// Set only for a swarm search, whose other settings are those that find its first route: the
  /// share of finishes that is worth giving up to save a second.
  std::optional<double> haste;

  [[nodiscard]] Modifiers modifiers_on(ModifierTarget part) const {
    return part == target ? modifiers : Modifiers{};
  }
};

SearchSettings settings_of(const SearchChoice& choice, const Profile& profile);

}  // namespace leeway
