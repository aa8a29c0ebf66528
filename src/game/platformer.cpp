#include "game/platformer.hpp"

#include <cstdlib>
#include <format>
#include <utility>

namespace leeway {

Platformer::Platformer(Course course, const Profile& profile)
    : course_(std::move(course)),
      profile_(profile),
      rules_(std::get<ReferenceRules>(profile.rules)),
      half_width_(profile.body_width / 2),
      half_height_(profile.body_height / 2),
      finish_(course_.goal, profile),
      reach_(measure_reach(rules_)) {}

Platformer::State Platformer::start() const {
  return {
      .x = edge_of(course_.start.col) + one_tile / 2,
      .y = edge_of(course_.start.row + 1) - half_height_,
      .on_ground = level().has_footing(course_.start),
  };
}

Point Platformer::position(const State& state) const {
  return {.x = profile_.to_px(state.x), .y = profile_.to_px(state.y)};
}

std::vector<Fact> Platformer::describe(const State& state) const {
  return {
      {"x", std::format("{:.2f} px", profile_.to_px(state.x))},
      {"y", std::format("{:.2f} px", profile_.to_px(state.y))},
      {"vy", std::format("{:.2f} px/frame", profile_.to_px(state.vy))},
      {"is", state.on_ground ? "on the ground" : "in the air"},
      {"holds", buttons_in_words(state.held)},
  };
}

Gait Platformer::gait(const State& state) const {
  const auto in_tiles = [](double length) { return length / one_tile; };
  const double rising = std::max(-state.vy, 0);
  return {
      .feet = {in_tiles(state.x), in_tiles(state.y + half_height_)},
      .speed = state.held.direction(Button::Left, Button::Right) * reach_.top_speed,
      .rise = state.on_ground ? reach_.jump_height : in_tiles(rising * rising / 2 / rules_.gravity),
      .is_airborne = !state.on_ground,
  };
}

int Platformer::least_frames_to_goal(const State& state) const {
  const int across = finish_.frames_across(state.x, rules_.run_speed);
  if (!finish_.is_tile()) return across;
  const Fixed speed = state.y < finish_.y() ? rules_.max_fall_speed : rules_.jump_speed;
  return std::max(across,
                  Finish::frames_to_cover(std::abs(finish_.y() - state.y) - Finish::radius, speed));
}

}  // namespace leeway
