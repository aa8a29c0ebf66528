#include "game/profile.hpp"

#include <algorithm>
#include <array>

#include "base/lookup.hpp"

namespace leeway {
namespace {

constexpr Profile reference_profile(std::string_view name, std::string_view label, int run_px) {
  constexpr int tile_px = 64;
  constexpr Fixed px = one_tile / tile_px;
  return {
      .name = name,
      .label = label,
      .frames_per_second = 60,
      .tile_px = tile_px,
      .step_frames = 6,
      .body_width = 48 * px,
      .body_height = 48 * px,
      .run_speed = run_px * px,
      .jump_speed = 20 * px,
      .gravity = 3 * px / 4,
      .max_fall_speed = 20 * px,
      .goal_radius = 32 * px,
  };
}

constexpr std::array profiles{
    reference_profile("arcade", "Arcade", 10),
    reference_profile("thesis", "Thesis", 5),
};

}  // namespace

std::span<const Profile> all_profiles() {
  return profiles;
}

const Profile& find_profile(std::string_view name) {
  return find_named(all_profiles(), &Profile::name, name, "physics");
}

JumpReach jump_reach(const Profile& profile) {
  Fixed y = 0;
  Fixed highest = 0;
  Fixed vy = -profile.jump_speed;
  int frames = 0;
  for (; frames == 0 || y < 0; ++frames) {
    vy = std::min(vy + profile.gravity, profile.max_fall_speed);
    y += vy;
    highest = std::min(highest, y);
  }
  return {
      .height = -static_cast<double>(highest) / one_tile,
      .length = static_cast<double>(frames) * profile.run_speed / one_tile,
  };
}

}  // namespace leeway
