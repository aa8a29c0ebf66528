#include "games/profile/units.hpp"

#include <fmt/format.h>

#include <array>
#include <cmath>

#include "core/base/text.hpp"

namespace leeway {
namespace {

struct Unit {
  std::string_view name;
  Dimension dimension = Dimension::Length;
  bool is_in_tiles = false;
  /// The seconds in its unit of time; 0 if that is the frame.
  double seconds = 0;
};

constexpr std::array units{
    Unit{"px", Dimension::Length},
    Unit{"tiles", Dimension::Length, true},
    Unit{"px/frame", Dimension::Speed},
    Unit{"px/s", Dimension::Speed, false, 1},
    Unit{"tiles/frame", Dimension::Speed, true},
    Unit{"tiles/s", Dimension::Speed, true, 1},
    Unit{"px/frame²", Dimension::Acceleration},
    Unit{"px/s²", Dimension::Acceleration, false, 1},
    Unit{"tiles/frame²", Dimension::Acceleration, true},
    Unit{"tiles/s²", Dimension::Acceleration, true, 1},
    Unit{"frames", Dimension::Frames},
    Unit{"ms", Dimension::Frames, false, 0.001},
    Unit{"s", Dimension::Frames, false, 1},
};

std::optional<double> read_fraction(std::string_view text) {
  const std::size_t slash = text.find('/');
  const std::optional<double> top = parse_number(trim(text.substr(0, slash)));
  if (!top || slash == std::string_view::npos) return top;
  const std::optional<double> bottom = parse_number(trim(text.substr(slash + 1)));
  if (!bottom || *bottom == 0) return std::nullopt;
  return *top / *bottom;
}

/// Accepts a singular, and a square typed on a plain keyboard.
std::string usual_spelling(std::string_view typed) {
  std::string name = to_lower(typed);
  if (name.ends_with("^2")) name.replace(name.size() - 2, 2, "²");
  if (name == "frame" || name == "tile") name += 's';
  return name;
}

double in_pixels_and_frames(double value, const Unit& unit, Scale scale) {
  if (unit.is_in_tiles) value *= scale.tile_px;
  if (unit.seconds == 0) return value;
  const double frames = unit.seconds * scale.frames_per_second;
  if (unit.dimension == Dimension::Frames) return std::round(value * frames);
  return value / (unit.dimension == Dimension::Speed ? frames : frames * frames);
}

}  // namespace

std::optional<double> read_quantity(std::string_view text, Dimension dimension, Scale scale) {
  const std::size_t unit_start = text.find_first_not_of("0123456789.+-/ eE");
  const std::optional<double> value = read_fraction(text.substr(0, unit_start));
  if (!value || unit_start == std::string_view::npos) return value;
  const std::string name = usual_spelling(trim(text.substr(unit_start)));
  for (const Unit& unit : units) {
    if (unit.dimension == dimension && unit.name == name) {
      return in_pixels_and_frames(*value, unit, scale);
    }
  }
  return std::nullopt;
}

std::string write_quantity(double value, Dimension dimension) {
  const std::vector<std::string_view> names = units_of(dimension);
  return names.empty() ? fmt::format("{}", value) : fmt::format("{} {}", value, names.front());
}

std::vector<std::string_view> units_of(Dimension dimension) {
  std::vector<std::string_view> names;
  for (const Unit& unit : units) {
    if (unit.dimension == dimension) names.push_back(unit.name);
  }
  return names;
}

}  // namespace leeway
