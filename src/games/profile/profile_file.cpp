#include "games/profile/profile_file.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <numeric>

#include "core/base/edit_distance.hpp"
#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/json/codec.hpp"
#include "core/json/heading.hpp"
#include "games/former_names.hpp"
#include "games/profile/profile_rules.hpp"
#include "games/profile/units.hpp"
#include "games/rules.hpp"

namespace leeway {
namespace {

constexpr FileFormat profile_format{
    .tag = "physics", .noun = "physics profile", .version = 2, .may_omit_heading = true};
constexpr std::array<std::string_view, 6> heading_keys{"leeway", "version", "name",
                                                       "label",  "about",   "base"};

void check_key(std::string_view key) {
  if (std::ranges::contains(heading_keys, key)) return;
  if (std::ranges::contains(all_mechanics(), key, &MechanicKey::key)) return;
  if (is_physics_key(key))
    throw InputError(ErrorCode::Unsupported,
                     fmt::format("{} can only be set under {}", key, mario_ai));
  const auto distance = [&](const MechanicKey& mechanic) {
    return edit_distance(key.substr(0, max_physics_name_characters), mechanic.key);
  };
  const MechanicKey nearest = std::ranges::min(all_mechanics(), {}, distance);
  const std::string hint = distance(nearest) <= 1 + key.size() / 5
                               ? fmt::format("the nearest is {}", nearest.key)
                               : "docs/reference/parameters.md lists the keys";
  throw InputError(ErrorCode::UnknownName,
                   fmt::format("a physics profile has no key {}; {}", in_quotes(key), hint));
}

double read_value(const Json& value, const MechanicKey& mechanic, Scale scale) {
  const bool is_text = kind_of(value) == JsonKind::Text;
  const std::string text = is_text ? as_text(value, mechanic.key) : dump_json(value);
  if (mechanic.dimension == Dimension::Flag) {
    return Parameter{.key = mechanic.key, .kind = Parameter::Kind::Flag}.parse(text);
  }
  // The tile size alone is a count with a unit.
  const bool is_tile_size = mechanic.member == &Mechanics::tile_size;
  const Dimension dimension = is_tile_size ? Dimension::Length : mechanic.dimension;
  if (const std::optional<double> number = read_quantity(text, dimension, scale)) return *number;
  const std::vector<std::string_view> units = units_of(mechanic.dimension);
  throw InputError(fmt::format("{} must be a number{}, not {}", mechanic.key,
                               units.empty() ? "" : " in " + alternatives(units),
                               is_text ? in_quotes(text) : shortened(text)));
}

/// The defaults are for tiles of 16 px, and keep their size in tiles on any other.
double default_value(const MechanicKey& mechanic, Scale scale) {
  if (!mechanic.is_in_pixels()) return mechanic.default_value;
  return mechanic.default_value * scale.tile_px / all_mechanics().front().default_value;
}

/// `base` is empty if the file has none.
MechanicValues read_values(const Json& json, const MechanicValues& base) {
  std::vector<std::string> given;
  for (const auto& [key, value] : object_entries(json, "physics")) {
    check_key(key);
    given.push_back(key);
  }

  MechanicValues values;
  Scale scale;
  for (const MechanicKey& mechanic : all_mechanics()) {
    if (std::ranges::contains(given, mechanic.key)) {
      values.push_back(read_value(field(json, mechanic.key), mechanic, scale));
    } else {
      values.push_back(base.empty() ? default_value(mechanic, scale) : base.at(values.size()));
    }
    if (mechanic.member == &Mechanics::tile_size) scale.tile_px = values.back();
    if (mechanic.member == &Mechanics::frames_per_second) scale.frames_per_second = values.back();
  }
  return values;
}

std::string short_text(const Json& json, std::string_view key, const std::string& fallback) {
  const std::string text = optional_text_field(json, key).value_or("");
  return trim(text).empty() ? fallback : shortened(trim(text), max_physics_name_characters);
}

Profile read_file(const Json& json, const MechanicValues& base) {
  Profile profile = profile_with(read_values(json, base));
  profile.name = short_text(json, "name", "custom");
  profile.label = short_text(json, "label", profile.name);
  return profile;
}

MechanicValues base_values(const Json& json) {
  const std::optional<std::string> name = optional_text_field(json, "base");
  if (!name) return {};
  std::vector<std::string_view> names;
  for (const Profile& profile : all_profiles()) {
    if (!profile.has_parameters()) continue;
    names.push_back(profile.name);
    if (profile.name != renamed_physics(*name)) continue;
    MechanicValues values = profile.values;
    const Json& version = field(json, "version");
    if (*name == nes && kind_of(version) == JsonKind::Number && as_integer(version, "version") == 1)
      values.at(index_of_key(&Mechanics::spring_speed)) = former_nes_spring_speed;
    return values;
  }
  throw InputError(ErrorCode::UnknownName,
                   fmt::format("base must be {}, not {}", alternatives(names), in_quotes(*name)));
}

const Profile* built_in_named(std::string_view name) {
  const auto found = std::ranges::find(all_profiles(), name, &Profile::name);
  return found == all_profiles().end() ? nullptr : &*found;
}

Dictionary<Scalar> file_of(const Profile& profile) {
  Dictionary<Scalar> file{{"leeway", std::string(profile_format.tag)},
                          {"version", Number(profile_format.version)},
                          {"name", profile.name},
                          {"label", profile.label}};
  auto value = profile.values.begin();
  for (const MechanicKey& mechanic : all_mechanics()) {
    const bool is_flag = mechanic.dimension == Dimension::Flag;
    const Parameter plain{.kind = is_flag ? Parameter::Kind::Flag : Parameter::Kind::Number};
    file.emplace_back(mechanic.key, units_of(mechanic.dimension).empty()
                                        ? plain.scalar(*value)
                                        : write_quantity(*value, mechanic.dimension));
    ++value;
  }
  return file;
}

bool is_option_of(const Profile& profile, std::string_view key) {
  return std::ranges::contains(profile.rules->options(), key, &Parameter::key);
}

/// The file of a game that has options, which names it as its base and sets nothing else.
Dictionary<Scalar> options_file(const Profile& profile) {
  Dictionary<Scalar> file{{"leeway", std::string(profile_format.tag)},
                          {"version", Number(profile_format.version)},
                          {"name", profile.name},
                          {"label", profile.label},
                          {"base", profile.name}};
  auto value = profile.options.begin();
  for (const Parameter& option : profile.rules->options())
    file.emplace_back(option.key, option.scalar(*value++));
  return file;
}

/// Empty unless the file sets an option of its base.
std::optional<Profile> read_options(const Json& json) {
  const Profile* const base = built_in_named(optional_text_field(json, "base").value_or(""));
  if (base == nullptr) return std::nullopt;
  const std::span<const Parameter> options = base->rules->options();
  const auto given = std::ranges::find_if(options, [&](const Parameter& option) {
    return kind_of(field(json, option.key)) != JsonKind::Null;
  });
  if (given == options.end()) return std::nullopt;
  for (const auto& [key, value] : object_entries(json, "physics")) {
    if (std::ranges::contains(heading_keys, key) || is_option_of(*base, key)) continue;
    check_key(key);
    throw InputError(ErrorCode::Unsupported,
                     fmt::format("{} is exact, so {} cannot be changed together with {}",
                                 base->name, key, given->key));
  }
  std::vector<double> values;
  for (const Parameter& option : options) {
    const Json& value = field(json, option.key);
    const bool is_text = kind_of(value) == JsonKind::Text;
    values.push_back(kind_of(value) == JsonKind::Null
                         ? option.default_value
                         : option.parse(is_text ? as_text(value, option.key) : dump_json(value)));
  }
  return base->rules->with_options(values);
}

}  // namespace

Profile read_built_in_profile(std::string_view text) {
  return read_file(*parse_shared_json(text), {});
}

Profile read_profile(const Json& json) {
  if (kind_of(json) == JsonKind::Text) return find_profile(as_text(json, "physics"));
  from_json<Heading<profile_format>>(json, "a physics profile");
  if (std::optional<Profile> exact = read_options(json)) return std::move(*exact);
  Profile profile = read_file(json, base_values(json));
  if (profile.label == profile.name) profile.label = std::string(renamed_physics(profile.name));
  profile.name = std::string(renamed_physics(profile.name));
  if (const Profile* const namesake = built_in_named(profile.name)) {
    if (namesake->values == profile.values) return *namesake;
    if (profile.label == profile.name) profile.label = namesake->label;
    if (profile.label == namesake->label) profile.label += ", changed";
    profile.name += "-custom";
  }
  return profile;
}

SharedJson profile_json(const Profile& profile) {
  const Profile* const built_in = built_in_named(profile.name);
  if (built_in == nullptr) return profile_file_json(profile);
  return built_in->options == profile.options ? to_json(profile.name)
                                              : to_json(options_file(profile));
}

SharedJson profile_file_json(const Profile& profile) {
  return profile.has_parameters() ? to_json(file_of(profile)) : nullptr;
}

Profile changed_profile(const Profile& profile, const Dictionary<Scalar>& changes) {
  if (changes.empty()) return profile;
  const bool sets_options = std::ranges::any_of(
      changes, [&](const auto& change) { return is_option_of(profile, change.first); });
  if (!profile.has_parameters() && profile.options.empty()) {
    throw InputError(ErrorCode::Unsupported,
                     fmt::format("{} cannot be set under {}, a physics that has no parameters",
                                 in_quotes(changes.front().first), profile.name));
  }
  const bool gives_way =
      !sets_options && !profile.options.empty() && *built_in_named(profile.name) == profile;
  const Profile base =
      gives_way ? read_profile(*to_json(profile.rules->nearest_file(profile))) : profile;
  Dictionary<Scalar> file = base.has_parameters() ? file_of(base) : options_file(base);
  file.insert(file.end(), changes.begin(), changes.end());
  return read_profile(*to_json(file));
}

bool is_physics_key(std::string_view key) {
  return std::ranges::contains(all_mechanics(), key, &MechanicKey::key) ||
         std::ranges::any_of(all_profiles(),
                             [&](const Profile& profile) { return is_option_of(profile, key); });
}

Profile without_jump_aids(const Profile& profile) {
  if (!profile.has_parameters()) return profile;
  MechanicValues values = profile.values;
  values.at(index_of_key(&Mechanics::coyote_time)) = 0;
  values.at(index_of_key(&Mechanics::jump_buffer)) = 0;
  Profile changed = profile_with(values);
  changed.name = profile.name;
  changed.label = profile.label;
  return changed;
}

Profile Stored<Profile>::read(const ProfileSource& source) {
  return read_profile(json_in(source.json));
}

}  // namespace leeway
