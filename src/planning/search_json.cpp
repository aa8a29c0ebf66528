#include "planning/search_json.hpp"

#include "base/error.hpp"
#include "planning/presets.hpp"

namespace leeway {

SearchChoice read_search(const Json& json) {
  SearchChoice choice{.preset = text_field(json, "name")};
  // Refuses an unknown name now rather than when it runs.
  preset_values(choice.preset, all_profiles().front());
  const Json& changes = field(json, "parameters");
  if (changes.is_null()) return choice;
  if (!changes.is_object()) throw InputError(R"(the field "parameters" must be an object)");
  for (const auto& change : changes.items()) {
    const Parameter& parameter = find_parameter(search_parameters(), change.key());
    choice.changes[change.key()] = parameter_field(changes, parameter);
  }
  return choice;
}

Json search_json(const SearchChoice& choice) {
  return {{"name", choice.preset}, {"parameters", search_values_json(choice.changes)}};
}

Json search_values_json(const ParameterValues& values) {
  Json json = Json::object();
  for (const Parameter& parameter : search_parameters()) {
    if (const auto value = values.find(parameter.key); value != values.end()) {
      json[parameter.key] = parameter_value_json(parameter, value->second);
    }
  }
  return json;
}

}  // namespace leeway
