#include "api/catalog.hpp"

#include <array>

#include "api/scene.hpp"
#include "api/settings.hpp"
#include "base/decoding.hpp"
#include "formats/dialect.hpp"
#include "planning/presets.hpp"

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

Json describe(const Profile& profile) {
  const JumpReach reach = jump_reach(profile);
  return {
      {"name", profile.name},
      {"label", profile.label},
      {"frames_per_second", profile.frames_per_second},
      {"tile_px", profile.tile_px},
      {"jump_height_tiles", reach.height},
      {"jump_length_tiles", reach.length},
  };
}

Json describe(const Dialect& dialect) {
  return {{"name", dialect.name}, {"label", dialect.label}};
}

Json describe(const Preset& preset) {
  return {{"name", preset.name}, {"label", preset.label}, {"help", preset.help}};
}

Json describe_all(const auto& table) {
  Json list = Json::array();
  for (const auto& entry : table) list.push_back(describe(entry));
  return list;
}

}  // namespace

Json catalog(const Request& /*request*/) {
  return {
      {"version", LEEWAY_VERSION},
      {"physics", describe_all(all_profiles())},
      {"dialects", describe_all(all_dialects())},
      {"presets", describe_all(listed_presets())},
      {"parameters",
       {{"search", describe_all(search_parameters())},
        {"run", describe_all(run_parameters)},
        {"explore", describe_all(explore_parameters)}}},
      {"limits", {{"file_bytes", max_file_bytes}, {"routes", max_scene_routes}}},
  };
}

}  // namespace leeway
