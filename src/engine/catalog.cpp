#include "engine/catalog.hpp"

#include <array>

#include "analysis/design/feel.hpp"
#include "analysis/difficulty/style.hpp"
#include "analysis/planning/presets.hpp"
#include "core/base/decoding.hpp"
#include "core/level/level.hpp"
#include "engine/heat_json.hpp"
#include "engine/laboratory.hpp"
#include "engine/scene.hpp"
#include "engine/settings.hpp"
#include "games/profile_file.hpp"
#include "games/units.hpp"
#include "io/text/dialect.hpp"
#include "labs/experiments/tuning.hpp"
#include "labs/hunt/walkers.hpp"

namespace leeway {
namespace {

Json describe(const Parameter& parameter) {
  constexpr std::array kind_names{"integer", "number", "choice", "flag"};
  return {
      {"key", parameter.key},
      {"label", parameter.label},
      {"kind", kind_names.at(static_cast<std::size_t>(parameter.kind))},
      {"min", parameter.min},
      {"max", parameter.max},
      {"choices", parameter.choices},
      {"accepts", parameter.accepted_values()},
      {"default", parameter_value_json(parameter, parameter.default_value)},
      {"unit", parameter.unit},
      {"help", parameter.help},
  };
}

Json describe(const Mechanic& mechanic) {
  const bool is_flag = mechanic.dimension == Dimension::Flag;
  return {
      {"key", mechanic.key},
      {"default", is_flag ? "true" : write_quantity(mechanic.default_value, mechanic.dimension)},
      {"help", mechanic.help}};
}

Json describe(const Profile& profile) {
  Json buttons = Json::array();
  for (const Button button : all_buttons) {
    if (profile.buttons.has(button)) buttons.push_back(buttons_in_words({button}));
  }
  return {
      {"name", profile.name},
      {"label", profile.label},
      {"frames_per_second", profile.frames_per_second},
      {"tile_px", profile.tile_px},
      {"top_down", profile.is_top_down()},
      {"body",
       {{"width", 1.0 * profile.body_width / one_tile},
        {"height", 1.0 * profile.body_height / one_tile}}},
      {"buttons", buttons},
      {"summary", summarise(profile)},
  };
}

Json describe(const DialectPtr& dialect) {
  Json legend = Json::array();
  for (const char32_t character : dialect->characters) {
    const LegendEntry& entry = *dialect->entry_for(character);
    if (character > '~') continue;
    legend.push_back(
        {{"character", std::string(1, static_cast<char>(character))}, {"tile", entry.tile}});
  }
  return {{"name", dialect->name}, {"label", dialect->label}, {"legend", legend}};
}

Json describe(const Preset& preset) {
  constexpr std::array group_names{"own", "classroom", "thesis", "tremblay"};
  return {{"name", preset.name},
          {"label", preset.label},
          {"help", preset.help},
          {"group", group_names.at(static_cast<std::size_t>(preset.group))}};
}

Json describe(const Skill& skill) {
  return {{"name", skill.name}, {"timing_error", skill.timing_error_ms}};
}

Json describe(const NamedStyle& style) {
  return {{"name", style.name}, {"about", style.about}};
}

Json describe(const WalkerStyle& style) {
  return {{"name", style.name}, {"about", style.about}};
}

Json describe(Button button) {
  return buttons_in_words({button});
}

Json describe_all(const auto& table) {
  Json list = Json::array();
  for (const auto& entry : table) list.push_back(describe(entry));
  return list;
}

Json describe_experiments() {
  Json list = Json::array();
  for (const Json& file : built_in_experiments())
    list.push_back(experiment_json(read_experiment(file)));
  return list;
}

}  // namespace

Json describe_physics(const Request& request) {
  const Profile profile = read_profile(field(request.json, "physics"));
  Json description = describe(profile);
  description["file"] = profile_file_json(profile);
  return description;
}

Json catalog(const Request& /*request*/) {
  return {
      {"version", LEEWAY_VERSION},
      {"physics", describe_all(all_profiles())},
      {"mechanics", describe_all(all_mechanics())},
      {"dialects", describe_all(all_dialects())},
      {"presets", describe_all(listed_presets())},
      {"parameters",
       {{"search", describe_all(search_parameters())},
        {"run", describe_all(run_parameters)},
        {"explore", describe_all(explore_parameters)},
        {"learn", describe_all(learn_parameters)},
        {"play", describe_all(play_parameters)},
        {"generator", describe_all(generator_parameters)},
        {"feel", describe_all(feel_parameters())},
        {"experiment", describe_all(experiment_parameters())},
        {"tuning", describe_all(std::array{tuning_pairs_parameter, generations_parameter})}}},
      {"experiments", describe_experiments()},
      {"figures", figure_keys},
      {"skills", describe_all(skills)},
      {"styles",
       {{"platformer", describe_all(named_styles)}, {"top_down", describe_all(walker_styles)}}},
      {"buttons", describe_all(all_buttons)},
      {"limits",
       {{"file_bytes", max_file_bytes},
        {"level_side", max_level_side},
        {"level_tiles", max_level_tiles},
        {"movers", max_movers},
        {"hunt_coins", hunt_coins},
        {"heat_sources", max_heat_sources},
        {"routes", max_scene_routes},
        {"caption_characters", max_caption_characters}}},
  };
}

}  // namespace leeway
