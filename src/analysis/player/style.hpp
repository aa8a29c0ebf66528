#pragma once

// What sets simulated players apart: how well they play, how fast, and where they like to be.

#include <array>
#include <memory>
#include <string_view>

#include "analysis/planning/heat_map.hpp"
#include "analysis/player/skill.hpp"

namespace leeway {

/// A heat map that can be laid over any level. Each liking is from -1 to 1, where 0 is no
/// preference.
struct Taste {
  /// For the highest of the floors nearby, or else the lowest.
  double heights = 0;
  /// For being in the air, or else on the ground.
  double air = 0;
};

struct Style {
  double timing_error_ms = 33;
  double caution = 2;
  /// The share of the top speed that the player cares to keep up.
  double pace = 1;
  Taste taste;
};

struct NamedStyle {
  std::string_view name;
  std::string_view about;
  Style style;
};

inline constexpr std::array named_styles{
    NamedStyle{"sprinter",
               "Precise and bold, and never slows down.",
               {.timing_error_ms = 17, .caution = 1.5}},
    NamedStyle{"stroller",
               "Takes it slowly, and keeps to the low ground.",
               {.timing_error_ms = 33, .caution = 2.5, .pace = 0.3, .taste = {-1, -0.5}}},
    NamedStyle{"climber",
               "Takes the high road wherever there is one.",
               {.timing_error_ms = 25, .pace = 0.48, .taste = {.heights = 1}}},
    NamedStyle{"hopper",
               "Jumps for the joy of it, and not very precisely.",
               {.timing_error_ms = 45, .pace = 0.65, .taste = {.air = 1}}},
};

/// Throws InputError, listing the styles that exist.
const NamedStyle& find_style(std::string_view name);

Reflexes reflexes_of(const Style& style, const AnyGame& game);

/// Null for no preferences.
std::shared_ptr<const TileCosts> costs_of(const Taste& taste, const Level& level);

}  // namespace leeway
