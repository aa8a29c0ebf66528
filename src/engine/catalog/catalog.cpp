#include "engine/catalog/catalog.hpp"

#include "analysis/difficulty/skill.hpp"
#include "analysis/difficulty/style.hpp"
#include "core/base/decoding.hpp"
#include "engine/runner/generate.hpp"
#include "engine/scene/scene.hpp"
#include "games/profile/design/feel.hpp"
#include "games/profile/units.hpp"
#include "labs/experiments/tuning.hpp"
#include "labs/hunt/walkers.hpp"

namespace leeway {
namespace {

DescribedParameter described(const Parameter& parameter) {
  return {parameter.key,
          parameter.label,
          parameter.kind,
          parameter.min,
          parameter.max,
          parameter.choices,
          parameter.accepted_values(),
          parameter.scalar(parameter.default_value),
          parameter.unit,
          parameter.help};
}

DescribedMechanic described(const MechanicKey& mechanic) {
  const bool is_flag = mechanic.dimension == Dimension::Flag;
  return {mechanic.key,
          is_flag ? "true" : write_quantity(mechanic.default_value, mechanic.dimension),
          mechanic.help};
}

std::string described(Button button) {
  return buttons_in_words({button});
}

DescribedPhysics described(const Profile& profile) {
  DescribedPhysics physics{.name = profile.name,
                           .label = profile.label,
                           .frames_per_second = profile.frames_per_second,
                           .tile_px = profile.tile_px,
                           .top_down = profile.is_top_down(),
                           .body = {in_tiles(profile.body_width), in_tiles(profile.body_height)},
                           .summary = summarise(profile)};
  for (const Button button : all_buttons) {
    if (profile.buttons.has(button)) physics.buttons.push_back(described(button));
  }
  return physics;
}

DescribedDialect described(const DialectPtr& dialect) {
  DescribedDialect entry{dialect->name, dialect->label};
  for (const char32_t character : dialect->characters) {
    if (character > '~') continue;
    entry.legend.push_back({std::string(1, static_cast<char>(character)),
                            static_cast<int>(dialect->entry_for(character)->tile)});
  }
  return entry;
}

DescribedPreset described(const Preset& preset) {
  return {preset.name, preset.label, preset.help, preset.group};
}

DescribedSkill described(const Skill& skill) {
  return {skill.name, skill.timing_error_ms};
}

DescribedStyle described(const NamedStyle& style) {
  return {style.name, style.about};
}

DescribedStyle described(const WalkerStyle& style) {
  return {style.name, style.about};
}

template <class Entry, std::size_t size>
auto describe_all(std::span<const Entry, size> table) {
  std::vector<decltype(described(table.front()))> list;
  list.reserve(table.size());
  for (const Entry& entry : table) list.push_back(described(entry));
  return list;
}

template <class Entry, std::size_t size>
auto describe_all(const std::array<Entry, size>& table) {
  return describe_all(std::span<const Entry>(table));
}

}  // namespace

Catalog catalog(const EmptyRequest& /*request*/) {
  return {
      .physics = describe_all(all_profiles()),
      .mechanics = describe_all(all_mechanics()),
      .dialects = describe_all(all_dialects()),
      .presets = describe_all(listed_presets()),
      .parameters = {.search = describe_all(search_parameters()),
                     .run = describe_all(run_parameters),
                     .explore = describe_all(explore_parameters),
                     .learn = describe_all(learn_parameters),
                     .play = describe_all(play_parameters),
                     .generator = describe_all(generator_parameters),
                     .feel = describe_all(feel_parameters()),
                     .experiment = describe_all(experiment_parameters),
                     .tuning =
                         describe_all(std::array{tuning_pairs_parameter, generations_parameter})},
      .experiments = built_in_experiments(),
      .figures = figure_keys,
      .skills = describe_all(named_skills),
      .styles = {describe_all(named_styles), describe_all(walker_styles)},
      .buttons = describe_all(all_buttons),
      .limits = {.file_bytes = max_file_bytes,
                 .level_side = max_level_side,
                 .level_tiles = max_level_tiles,
                 .movers = max_movers,
                 .hunt_coins = hunt_coins,
                 .heat_sources = max_heat_sources,
                 .routes = max_scene_routes,
                 .caption_characters = max_caption_characters},
  };
}

PhysicsDescription describe_physics(const PhysicsRequest& request) {
  return {described(request.physics), {profile_file_json(request.physics)}};
}

}  // namespace leeway
