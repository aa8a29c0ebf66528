#pragma once

#include <array>

#include "games/profile/profile_file.hpp"

namespace leeway {

struct PhysicsDesignRequest {
  Profile physics;
  /// In a designer's units, and applied in their order.
  Dictionary<Scalar> changes;
};

/// In tiles, from the take-off, with y upward.
struct DrawnArc {
  std::vector<std::array<double, 2>> path;
  double height = 0;
  double length = 0;
};

struct DrawnArcs {
  DrawnArc running;
  DrawnArc standing;
  DrawnArc tapped;
  /// With air jumps or a dash.
  Omittable<DrawnArc> extended;
};

struct PhysicsDesign {
  Profile physics;
  /// In a designer's units, as measured from the new profile.
  Dictionary<Scalar> figures;
  DrawnArcs arcs;
  int widest_gap = 0;
};

PhysicsDesign design_physics(const PhysicsDesignRequest& request);

}  // namespace leeway
