#include "games/profile/design/feel.hpp"

#include <array>
#include <cmath>

#include "core/base/error.hpp"
#include "core/json/codec.hpp"
#include "games/profile/design/fitting.hpp"
#include "games/profile/profile_file.hpp"
#include "games/rules.hpp"

namespace leeway {
namespace {

using M = Mechanics;
using Kind = Parameter::Kind;

struct Figure {
  Parameter parameter;
  double (*measure)(const Draft&) = nullptr;
  void (*fit)(Draft&, double) = nullptr;
};

constexpr Parameter number(std::string_view key, std::string_view label, double min, double max,
                           std::string_view unit, std::string_view help, Kind kind = Kind::Number) {
  return {.key = key,
          .label = label,
          .kind = kind,
          .min = min,
          .max = max,
          .default_value = min,
          .unit = unit,
          .help = help};
}

constexpr Parameter flag(std::string_view key, std::string_view label, std::string_view help) {
  return number(key, label, 0, 1, "", help, Kind::Flag);
}

template <auto key>
constexpr Figure in_tiles(Parameter parameter) {
  return {parameter, [](const Draft& draft) { return draft.get(key) / draft.tile_px(); },
          [](Draft& draft, double tiles) { draft.set(key, tiles * draft.tile_px()); }};
}

template <auto key>
constexpr Figure in_milliseconds(Parameter parameter) {
  return {parameter, [](const Draft& draft) { return 1000 * draft.get(key) / draft.rate(); },
          [](Draft& draft, double ms) { draft.set(key, ms / 1000 * draft.rate()); }};
}

constexpr std::array figures{
    Figure{number("jump_height", "Jump height", 0.5, 16, "tiles",
                  "How high the feet rise in a running jump, with jump held."),
           [](const Draft& draft) { return jump_shape_of(draft).height; },
           [](Draft& draft, double tiles) {
             fit_jump(draft, {tiles, jump_shape_of(draft).apex_time});
           }},
    Figure{number("time_to_apex", "Time to apex", 0.1, 1.2, "s", "How long that jump rises."),
           [](const Draft& draft) { return jump_shape_of(draft).apex_time; },
           [](Draft& draft, double time) { fit_jump(draft, {jump_shape_of(draft).height, time}); }},
    Figure{number("top_speed", "Top speed", 1, 30, "tiles/s", "On level ground, with run held."),
           top_speed_of, fit_top_speed},
    Figure{number("time_to_top_speed", "Time to top speed", 0, 2, "s",
                  "From a standstill. Stopping takes longer too. 0 gives no momentum."),
           run_up_of, fit_run_up},
    Figure{number("air_control", "Air control", 0, 100, "%",
                  "How much of the acceleration works in the air.", Kind::Integer),
           [](const Draft& draft) { return 100 * draft.get(&M::air_control); },
           [](Draft& draft, double percent) { draft.set(&M::air_control, percent / 100); }},
    in_milliseconds<&M::coyote_time>(number("coyote_time", "Coyote time", 0, 400, "ms",
                                            "A jump still works this long after a ledge.",
                                            Kind::Integer)),
    in_milliseconds<&M::jump_buffer>(number("jump_buffer", "Jump buffer", 0, 400, "ms",
                                            "A jump pressed this long too early still works.",
                                            Kind::Integer)),
    in_tiles<&M::body_width>(
        number("body_width", "Body width", 0.1, 4, "tiles", "Of the hit box.")),
    in_tiles<&M::body_height>(
        number("body_height", "Body height", 0.1, 4, "tiles", "Of the hit box.")),
    Figure{number("tick_rate", "Tick rate", 20, 240, "Hz",
                  "Physics steps in a second. The other figures stay as they are.", Kind::Integer),
           [](const Draft& draft) { return draft.rate(); },
           [](Draft& draft, double rate) { fit_tick_rate(draft, std::round(rate)); }},
    Figure{number("air_jumps", "Air jumps", 0, 8, "", "1 is a double jump.", Kind::Integer),
           [](const Draft& draft) { return draft.get(&M::air_jumps); },
           [](Draft& draft, double count) { draft.set(&M::air_jumps, count); }},
    Figure{flag("short_hops", "Short hops", "Letting go of jump early makes the jump lower."),
           [](const Draft& draft) { return has_short_hops(draft) ? 1.0 : 0.0; },
           [](Draft& draft, double is_on) { fit_short_hops(draft, is_on != 0); }},
    Figure{flag("wall_jump", "Wall jump", "Slide down walls, and jump off them."),
           [](const Draft& draft) { return draft.get(&M::wall_jump_speed) > 0 ? 1.0 : 0.0; },
           [](Draft& draft, double is_on) { fit_wall_jump(draft, is_on != 0); }},
    Figure{flag("dash", "Dash", "A level burst of speed, once between landings."),
           [](const Draft& draft) { return draft.get(&M::dash_speed) > 0 ? 1.0 : 0.0; },
           [](Draft& draft, double is_on) { fit_dash(draft, is_on != 0); }},
};

const Figure& figure_of(std::string_view key) {
  const std::span<const Parameter> parameters = feel_parameters();
  return figures.at(&find_parameter(parameters, key) - parameters.data());
}

}  // namespace

std::span<const Parameter> feel_parameters() {
  static constexpr auto parameters = [] {
    std::array<Parameter, figures.size()> all;
    std::ranges::transform(figures, all.begin(), &Figure::parameter);
    return all;
  }();
  return parameters;
}

Profile with_mechanics(const Profile& profile) {
  if (profile.has_parameters()) return profile;
  const Dictionary<Scalar> file = profile.rules->nearest_file(profile);
  if (file.empty())
    throw InputError(ErrorCode::Unsupported, "a top-down game has no jump to design");
  return read_profile(*to_json(file));
}

double measure_feel(const Profile& profile, std::string_view key) {
  return figure_of(key).measure(Draft(profile));
}

Profile with_feel(const Profile& profile, std::string_view key, double value) {
  Profile changed = with_mechanics(profile);
  Draft draft(changed);
  figure_of(key).fit(draft, value);
  changed.values = draft.values();
  return read_profile(*profile_file_json(changed));
}

}  // namespace leeway
