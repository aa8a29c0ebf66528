#include "games/platformer.hpp"

#include <fmt/format.h>

#include <utility>

namespace leeway {

Platformer::Platformer(Course course, const Profile& profile)
    : course_(std::move(course)),
      profile_(profile),
      rules_(std::get<ReferenceRules>(profile.rules)),
      half_width_(profile.body_width / 2),
      half_height_(profile.body_height / 2),
      finish_(course_.goal, profile),
      reach_(measure_reach(rules_)),
      corridors_(std::make_shared<const Corridors>(*course_.level)) {}

Platformer::State Platformer::start() const {
  return {
      .x = edge_of(course_.start.col) + one_tile / 2,
      .y = edge_of(course_.start.row + 1) - half_height_,
      .on_ground = level().has_footing(course_.start),
  };
}

std::vector<Fact> Platformer::describe(const State& state) const {
  return {
      {"x", fmt::format("{:.2f} px", profile_.to_px(state.x))},
      {"y", fmt::format("{:.2f} px", profile_.to_px(state.y))},
      {"vy", fmt::format("{:.2f} px/frame", profile_.to_px(state.vy))},
      {"is", state.on_ground ? "on the ground" : "in the air"},
      {"holds", buttons_in_words(state.held)},
  };
}

}  // namespace leeway
