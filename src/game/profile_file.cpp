#include "game/profile_file.hpp"

#include <algorithm>
#include <array>
#include <format>
#include <numeric>

#include "base/error.hpp"
#include "base/text.hpp"
#include "game/units.hpp"

namespace leeway {
namespace {

constexpr std::array<std::string_view, 6> heading_keys{"leeway", "version", "name",
                                                       "label",  "about",   "base"};
constexpr int longest_name = 40;

/// The letters to add, drop or change to turn one word into another.
std::size_t edit_distance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);  // NOLINT(*-use-ranges): libc++ has no ranges::iota.
  for (const char letter : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t index = 1; index <= to.size(); ++index) {
      const std::size_t changed = diagonal + (letter == to[index - 1] ? 0 : 1);
      diagonal = costs[index];
      costs[index] = std::min({changed, costs[index] + 1, costs[index - 1] + 1});
    }
  }
  return costs.back();
}

void check_key(std::string_view key) {
  if (std::ranges::contains(heading_keys, key)) return;
  if (std::ranges::contains(all_mechanics(), key, &Mechanic::key)) return;
  const auto distance = [&](const Mechanic& mechanic) {
    return edit_distance(key.substr(0, longest_name), mechanic.key);
  };
  const Mechanic nearest = std::ranges::min(all_mechanics(), {}, distance);
  const std::string hint = distance(nearest) <= 1 + key.size() / 5
                               ? std::format("the nearest is {}", nearest.key)
                               : "docs/parameters.md lists the keys";
  throw InputError(std::format("a physics profile has no key {}; {}", in_quotes(key), hint));
}

double read_value(const Json& value, const Mechanic& mechanic, Scale scale) {
  const std::string text = value.is_string() ? value.get<std::string>() : dump_json(value);
  if (mechanic.dimension == Dimension::Flag) {
    return Parameter{.key = mechanic.key, .kind = Parameter::Kind::Flag}.parse(text);
  }
  // The tile size alone is a count with a unit.
  const bool is_tile_size = mechanic.member == &Mechanics::tile_size;
  const Dimension dimension = is_tile_size ? Dimension::Length : mechanic.dimension;
  if (const std::optional<double> number = read_quantity(text, dimension, scale)) return *number;
  const std::vector<std::string_view> units = units_of(mechanic.dimension);
  throw InputError(std::format("{} must be a number{}, not {}", mechanic.key,
                               units.empty() ? "" : " in " + alternatives(units),
                               value.is_string() ? in_quotes(text) : shortened(text)));
}

/// The defaults are for tiles of 16 px, and keep their size in tiles on any other.
double default_value(const Mechanic& mechanic, Scale scale) {
  if (!mechanic.is_in_pixels()) return mechanic.default_value;
  return mechanic.default_value * scale.tile_px / all_mechanics().front().default_value;
}

/// `base` is empty if the file has none.
MechanicValues read_values(const Json& json, const MechanicValues& base) {
  MechanicValues values;
  Scale scale;
  for (const Mechanic& mechanic : all_mechanics()) {
    if (json.contains(mechanic.key)) {
      values.push_back(read_value(field(json, mechanic.key), mechanic, scale));
    } else {
      values.push_back(base.empty() ? default_value(mechanic, scale) : base.at(values.size()));
    }
    if (mechanic.member == &Mechanics::tile_size) scale.tile_px = values.back();
    if (mechanic.member == &Mechanics::frames_per_second) scale.frames_per_second = values.back();
  }
  return values;
}

Buttons buttons_of(const Mechanics& rules) {
  Buttons buttons{Button::Left, Button::Right, Button::Jump};
  buttons.set(Button::Run, rules.can_run());
  buttons.set(Button::Up, rules.can_climb());
  buttons.set(Button::Down, rules.can_climb());
  buttons.set(Button::Dash, rules.can_dash());
  return buttons;
}

std::string short_text(const Json& json, std::string_view key, const std::string& fallback) {
  const std::string text = optional_text_field(json, key).value_or("");
  return trim(text).empty() ? fallback : shortened(trim(text), longest_name);
}

Profile read_file(const Json& json, const MechanicValues& base) {
  for (const auto& entry : json.items()) check_key(entry.key());
  const MechanicValues values = read_values(json, base);
  const Mechanics rules = make_mechanics(values);
  const std::string name = short_text(json, "name", "custom");
  return {
      .name = name,
      .label = short_text(json, "label", name),
      .frames_per_second = rules.frames_per_second,
      .tile_px = rules.tile_size,
      .step_frames = rules.step_frames,
      .body_width = rules.body_width,
      .body_height = rules.body_height,
      .buttons = buttons_of(rules),
      .rules = rules,
      .values = values,
  };
}

MechanicValues base_values(const Json& json) {
  const std::optional<std::string> name = optional_text_field(json, "base");
  if (!name) return {};
  std::vector<std::string_view> names;
  for (const Profile& profile : all_profiles()) {
    if (profile.values.empty()) continue;
    if (profile.name == *name) return profile.values;
    names.push_back(profile.name);
  }
  throw InputError(std::format("base must be {}, not {}", alternatives(names), in_quotes(*name)));
}

const Profile* built_in_named(std::string_view name) {
  const auto found = std::ranges::find(all_profiles(), name, &Profile::name);
  return found == all_profiles().end() ? nullptr : &*found;
}

}  // namespace

Profile read_built_in_profile(std::string_view text) {
  return read_file(parse_json(text), {});
}

Profile read_profile(const Json& json) {
  if (json.is_string()) return find_profile(json.get<std::string>());
  if (!json.is_object()) throw InputError("a physics profile must be one JSON object");
  if (optional_text_field(json, "leeway").value_or("physics") != "physics") {
    throw InputError("this is not a physics profile");
  }
  if (json.contains("version")) check_version(json, "physics profile", profile_format_version);
  Profile profile = read_file(json, base_values(json));
  if (const Profile* const namesake = built_in_named(profile.name)) {
    if (namesake->values == profile.values) return *namesake;
    if (profile.label == profile.name) profile.label = namesake->label;
    if (profile.label == namesake->label) profile.label += ", changed";
    profile.name += "-custom";
  }
  return profile;
}

Json profile_json(const Profile& profile) {
  return built_in_named(profile.name) == nullptr ? profile_file_json(profile) : Json(profile.name);
}

Json profile_file_json(const Profile& profile) {
  if (profile.values.empty()) return nullptr;
  Json json{{"leeway", "physics"},
            {"version", profile_format_version},
            {"name", profile.name},
            {"label", profile.label}};
  auto value = profile.values.begin();
  for (const Mechanic& mechanic : all_mechanics()) {
    const bool is_flag = mechanic.dimension == Dimension::Flag;
    const Parameter plain{.kind = is_flag ? Parameter::Kind::Flag : Parameter::Kind::Number};
    json[mechanic.key] = units_of(mechanic.dimension).empty()
                             ? parameter_value_json(plain, *value)
                             : Json(write_quantity(*value, mechanic.dimension));
    ++value;
  }
  return json;
}

Profile changed_profile(const Profile& profile, const Json& changes) {
  if (!changes.is_object() || changes.empty()) return profile;
  if (!profile.has_mechanics()) {
    throw InputError(std::format("{} cannot be set under {}, a physics that has no parameters",
                                 in_quotes(changes.begin().key()), profile.name));
  }
  Json file = profile_file_json(profile);
  file.update(changes);
  return read_profile(file);
}

}  // namespace leeway
