#include "games/profile.hpp"

#include <fmt/format.h>

#include <array>
#include <profile_texts.hpp>
#include <utility>

#include "core/base/lookup.hpp"
#include "games/profile_file.hpp"
#include "games/reach.hpp"

namespace leeway {
namespace {

Profile reference_profile(std::string name, std::string label, int run_px) {
  constexpr int tile_px = 64;
  constexpr Fixed px = one_tile / tile_px;
  return {
      .name = std::move(name),
      .label = std::move(label),
      .frames_per_second = 60,
      .tile_px = tile_px,
      .step_frames = 6,
      .body_width = 48 * px,
      .body_height = 48 * px,
      .buttons = {Button::Left, Button::Right, Button::Jump},
      .rules = ReferenceRules{.run_speed = run_px * px,
                              .jump_speed = 20 * px,
                              .gravity = 3 * px / 4,
                              .max_fall_speed = 20 * px},
  };
}

Profile top_down_profile(std::string name, std::string label, TopDownRules rules) {
  return {
      .name = std::move(name),
      .label = std::move(label),
      .frames_per_second = 60,
      .tile_px = 70,
      .step_frames = 10,
      .body_width = one_tile * 6 / 10,
      .body_height = one_tile * 6 / 10,
      .buttons = {Button::Left, Button::Right, Button::Up, Button::Down},
      .rules = rules,
  };
}

std::string summary_of(const auto& rules) {
  const Reach reach = measure_reach(rules);
  return fmt::format("Jumps {:.1f} tiles high and {:.1f} far.", reach.jump_height,
                     reach.jump_length);
}

std::string summary_of(const TopDownRules& rules) {
  return fmt::format("Crossing a tile takes 10 frames{}. Mud is 3 times as slow, and water 5.",
                     rules.has_diagonals ? ", or 14 diagonally" : "");
}

}  // namespace

std::span<const Profile> all_profiles() {
  static const std::array profiles{
      read_built_in_profile(profile_texts::nes_json),
      read_built_in_profile(profile_texts::mario_ai_json),
      read_built_in_profile(profile_texts::double_jump_json),
      read_built_in_profile(profile_texts::acrobat_json),
      read_built_in_profile(profile_texts::springy_json),
      reference_profile("arcade", "Arcade", 10),
      reference_profile("thesis", "Thesis", 5),
      top_down_profile("top-down", "Top-down, 4 ways", {.has_diagonals = false}),
      top_down_profile("top-down-8", "Top-down, 8 ways", {.has_diagonals = true}),
  };
  return profiles;
}

const Profile& find_profile(std::string_view name) {
  return find_named(all_profiles(), &Profile::name, name, "physics");
}

std::string summarise(const Profile& profile) {
  const auto* const mechanics = std::get_if<Mechanics>(&profile.rules);
  const bool has_extras =
      mechanics != nullptr && (mechanics->air_jumps > 0 || mechanics->can_dash());
  const std::string summary =
      std::visit([](const auto& rules) { return summary_of(rules); }, profile.rules);
  return has_extras ? "With every extra move, j" + summary.substr(1) : summary;
}

}  // namespace leeway
