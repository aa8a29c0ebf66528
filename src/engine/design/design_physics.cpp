#include "engine/design/design_physics.hpp"

#include <cmath>

#include "games/profile/design/feel.hpp"
#include "games/profile/design/jump_shapes.hpp"

namespace leeway {
namespace {

double to_hundredths(double value) {
  return std::round(value * 100) / 100;
}

DrawnArc drawn_arc(const Arc& arc) {
  DrawnArc drawn{.height = arc.height, .length = arc.length};
  for (const Point point : arc.path)
    drawn.path.push_back({to_hundredths(point.x), to_hundredths(point.y)});
  return drawn;
}

}  // namespace

PhysicsDesign design_physics(const PhysicsDesignRequest& request) {
  PhysicsDesign design{.physics = request.physics};
  for (const auto& [key, value] : request.changes) {
    design.physics = with_feel(design.physics, key,
                               find_parameter(feel_parameters(), key).parse(text_of(value)));
  }
  const Profile played = with_mechanics(design.physics);
  for (const Parameter& parameter : feel_parameters()) {
    const double value = measure_feel(played, parameter.key);
    const bool is_whole = parameter.kind != Parameter::Kind::Number;
    design.figures.emplace_back(
        parameter.key, parameter.scalar(is_whole ? std::round(value) : to_hundredths(value)));
  }
  const JumpShapes jumps = measure_jumps(played);
  design.arcs = {drawn_arc(jumps.running), drawn_arc(jumps.standing), drawn_arc(jumps.tapped),
                 jumps.extended.transform(drawn_arc)};
  design.widest_gap = jumps.widest_gap;
  return design;
}

}  // namespace leeway
