#pragma once

#include "engine/common/heat_source.hpp"

namespace leeway {

struct HeatRoute {
  Replay inputs;
};

struct HeatRequest {
  Setup setup;
  std::vector<HeatSource> heat_map;
  /// As the search parameter of that name.
  std::optional<Scalar> heat_blur;
  /// To compare with the plays.
  std::vector<HeatRoute> routes;
};

struct PlayHeat {
  int plays = 0;
  bool simulated = false;
  int cell_tiles = 1;
  /// Each counts from 1 to 100.
  std::vector<HeatCell> cells;
  /// Of each route to the plays, from 0 to 1.
  std::vector<double> similarities;
};

PlayHeat describe_heat(const HeatRequest& request);

inline double similarity_to_heat(const Setup& setup, const std::vector<HeatSource>& heat_map,
                                 const Replay& inputs) {
  return describe_heat({.setup = setup, .heat_map = heat_map, .routes = {{inputs}}})
      .similarities.at(0);
}

}  // namespace leeway
