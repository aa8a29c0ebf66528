#pragma once

#include <span>
#include <string>
#include <string_view>
#include <variant>

#include "core/base/fixed.hpp"
#include "games/input.hpp"
#include "games/mechanics.hpp"

namespace leeway {

/// A platformer without momentum. Speeds are a frame, and gravity a frame squared.
struct ReferenceRules {
  Fixed run_speed = 0;
  Fixed jump_speed = 0;
  Fixed gravity = 0;
  Fixed max_fall_speed = 0;
};

struct TopDownRules {
  bool has_diagonals = false;
};

/// A named physics: which game is played, and its constants.
struct Profile {
  std::string name;
  std::string label;
  int frames_per_second = 0;
  int tile_px = 0;
  /// The frames between a search's decisions, unless the search sets its own.
  int step_frames = 0;
  Fixed body_width = 0;
  Fixed body_height = 0;
  /// Those that do something.
  Buttons buttons;
  std::variant<ReferenceRules, TopDownRules, Mechanics> rules;
  /// What its file says, if its rules are Mechanics.
  MechanicValues values;

  bool operator==(const Profile& other) const {
    return name == other.name && label == other.label && values == other.values;
  }

  [[nodiscard]] bool is_top_down() const { return std::holds_alternative<TopDownRules>(rules); }

  [[nodiscard]] bool has_mechanics() const { return std::holds_alternative<Mechanics>(rules); }

  /// Such states hold speeds and enemies, so fewer fit in memory and exact searches are too big.
  [[nodiscard]] bool has_large_states() const { return has_mechanics(); }

  [[nodiscard]] bool has_enemies() const {
    return has_mechanics() && std::get<Mechanics>(rules).enemies != 0;
  }

  /// A replay may hold run, up and down under any mechanics, even where they do nothing.
  [[nodiscard]] Buttons replay_buttons() const {
    if (!has_mechanics()) return buttons;
    return buttons.with(Button::Run, true).with(Button::Up, true).with(Button::Down, true);
  }

  [[nodiscard]] double to_px(Fixed length) const {
    return static_cast<double>(length) * tile_px / one_tile;
  }
};

std::span<const Profile> all_profiles();

/// Throws InputError, listing the profiles that exist.
const Profile& find_profile(std::string_view name);

/// What a player can do under this physics, in one sentence.
std::string summarise(const Profile& profile);

}  // namespace leeway
