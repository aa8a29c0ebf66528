#pragma once

// Heat maps as scenes, requests and files hold them: a list of sources, each
// {"name", "plays", "simulated", "runs"}. A run is [row, first column, count, count, ...].

#include <string>

#include "analysis/planning/search_settings.hpp"
#include "engine/setup.hpp"

namespace leeway {

inline constexpr int heat_file_version = 1;
inline constexpr std::size_t max_heat_sources = 16;

/// Some plays of one level, such as a class's or a simulated player's.
struct HeatSource {
  std::string name;
  int plays = 0;
  bool is_simulated = false;
  HeatMap heat;

  void add(std::vector<Cell> cells);
  void add(const HeatSource& other, const Level& level);
};

/// Counts outside the level are left out. Throws InputError.
HeatSource read_heat_source(const Json& json, const Level& level);
Json heat_source_json(const HeatSource& source, const Level& level);

/// Reads the field "heat_map". Throws InputError.
std::vector<HeatSource> read_heat_sources(const Json& request, const Level& level);

/// All of them together or, with none, the path that the level's file draws.
HeatSource pooled_heat(const Json& request, const Level& level);

/// A search's settings, following the request's heat map if it has a heat weight.
SearchSettings settings_in(const Json& request, const SearchChoice& choice, const Setup& setup);

/// The cells that a play passes in its first `frames` frames, in a game of either kind.
std::vector<Cell> cells_of(const AnyGame& game, const Replay& inputs, int frames);

/// How alike a route and some plays are, from 0 to 1.
double route_similarity(const Setup& setup, const Replay& inputs, const HeatMap& heat);

}  // namespace leeway
