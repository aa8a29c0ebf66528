#include "engine/physics_design.hpp"

#include <cmath>

#include "analysis/design/arcs.hpp"
#include "analysis/design/feel.hpp"
#include "games/profile_file.hpp"

namespace leeway {
namespace {

double to_hundredths(double value) {
  return std::round(value * 100) / 100;
}

Json arc_json(const Mechanics& rules, JumpStyle style) {
  const Arc arc = measure_arc(rules, style);
  Json path = Json::array();
  for (const Point point : arc.path)
    path.push_back({to_hundredths(point.x), to_hundredths(point.y)});
  return {{"path", path}, {"height", arc.height}, {"length", arc.length}};
}

}  // namespace

Json design_physics(const Request& request) {
  Profile profile = read_profile(field(request.json, "physics"));
  const Json& changes = field(request.json, "changes");
  for (const auto& change : changes.items()) {
    const Parameter& parameter = find_parameter(feel_parameters(), change.key());
    profile = with_feel(profile, parameter.key, parameter_field(changes, parameter));
  }

  const Profile played = with_mechanics(profile);
  const auto& rules = std::get<Mechanics>(played.rules);
  Json figures = Json::object();
  for (const Parameter& parameter : feel_parameters()) {
    const double value = measure_feel(played, parameter.key);
    const bool is_whole = parameter.kind != Parameter::Kind::Number;
    figures[parameter.key] =
        parameter_value_json(parameter, is_whole ? std::round(value) : to_hundredths(value));
  }
  Json arcs{{"running", arc_json(rules, JumpStyle::Running)},
            {"standing", arc_json(rules, JumpStyle::Standing)},
            {"tapped", arc_json(rules, JumpStyle::Tapped)}};
  if (rules.air_jumps > 0 || rules.can_dash())
    arcs["extended"] = arc_json(rules, JumpStyle::Extended);
  return {{"physics", profile_json(profile)},
          {"figures", figures},
          {"arcs", arcs},
          {"widest_gap", widest_gap(rules)}};
}

}  // namespace leeway
