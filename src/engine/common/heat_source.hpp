#pragma once

#include <span>
#include <string>
#include <vector>

#include "analysis/planning/search_settings.hpp"
#include "engine/common/setup.hpp"

namespace leeway {

inline constexpr std::size_t max_heat_sources = 16;

/// Some plays of one level, such as a class's or a simulated player's, as scenes and files hold
/// them.
struct HeatSource {
  std::string name;
  int plays = 0;
  bool simulated = false;
  /// Each is a row, a first column, and how many plays passed through each tile from there on.
  std::vector<std::vector<int>> runs;
};

/// A column, a row and a count.
using HeatCell = std::array<int, 3>;

/// Counts plays on a level's tiles. Its functions throw InputError past a million plays.
class PlayCounter {
 public:
  /// The level must outlive it.
  explicit PlayCounter(const Level& level) : level_(&level), heat_(level) {}

  void add_play(std::vector<Cell> cells);
  /// Counts outside the level are left out. Throws InputError for a damaged source.
  void add(const HeatSource& source);

  [[nodiscard]] int plays() const { return plays_; }
  [[nodiscard]] bool is_simulated() const { return is_simulated_; }
  [[nodiscard]] const HeatMap& heat() const { return heat_; }
  [[nodiscard]] HeatSource source(std::string_view name) const;

 private:
  const Level* level_;
  HeatMap heat_;
  int plays_ = 0;
  bool is_simulated_ = false;
};

/// Each source, checked and cut to the level. Throws InputError.
std::vector<HeatSource> checked_sources(std::span<const HeatSource> sources, const Level& level);

/// All of them together or, with none, the path that the level's file draws. Throws InputError.
PlayCounter pooled_heat(std::span<const HeatSource> sources, const Level& level);

/// A search's settings, following the heat map if it has a heat weight.
SearchSettings settings_for(const SearchChoice& choice, const Setup& setup,
                            std::span<const HeatSource> heat_map);

/// "Simulated climber"
std::string simulated_name(std::string_view style);

/// A name from a file, shortened, and made to say so if its plays were simulated.
std::string honest_name(const std::string& name, bool is_simulated);

}  // namespace leeway
