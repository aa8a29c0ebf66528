#include "maps/mapping.hpp"

#include <algorithm>
#include <format>
#include <map>
#include <set>

#include "base/error.hpp"
#include "base/text.hpp"

namespace leeway {
namespace {

constexpr Parameter tile_size_parameter{.key = "tile_size", .min = 1, .max = 4096};

MappingRule read_rule(const Json& json) {
  refuse_unknown_keys(json, "a mapping's rule", {"layer", "only", "is"});
  const std::string name = text_field(json, "is");
  const auto index = std::ranges::find(meaning_names, to_lower(name)) - meaning_names.begin();
  if (index == std::ssize(meaning_names)) {
    throw InputError(std::format("a part of a map cannot be {}; use {}", in_quotes(name),
                                 alternatives(meaning_names)));
  }
  MappingRule rule{.layer = shortened(text_field(json, "layer")),
                   .meaning = static_cast<Meaning>(index)};
  for (const Json& part : list_field(json, "only")) {
    if (!part.is_string()) {
      throw InputError(R"(the field "only" must list names, as in ["value 2", "spikes"])");
    }
    rule.only.push_back(part);
  }
  return rule;
}

}  // namespace

std::vector<std::optional<Meaning>> Mapping::meanings_in(const Map& map) const {
  // By layer and part, with an empty name for the whole layer. A later rule replaces an earlier.
  std::map<std::pair<std::string_view, std::string_view>, Meaning> said;
  for (const MappingRule& rule : rules) {
    if (rule.only.empty()) said[{rule.layer, ""}] = rule.meaning;
    for (const std::string& name : rule.only) said[{rule.layer, name}] = rule.meaning;
  }
  std::vector<std::optional<Meaning>> meanings;
  for (const Part& part : map.parts) {
    std::optional<Meaning>& meaning = meanings.emplace_back();
    for (const std::string_view name : std::array<std::string_view, 3>{"", part.label, part.name}) {
      const auto found = said.find({map.layers[part.layer].name, name});
      if (found != said.end()) meaning = found->second;
    }
  }
  return meanings;
}

std::vector<std::string> Mapping::idle_names_in(const Map& map, bool with_layers) const {
  std::map<std::string_view, std::set<std::string_view>> present;
  for (const Part& part : map.parts) {
    present[map.layers[part.layer].name].insert({part.name, part.label});
  }
  std::vector<std::string> idle;
  for (const MappingRule& rule : rules) {
    const auto layer = present.find(rule.layer);
    if (layer == present.end() && with_layers && rule.only.empty()) {
      idle.push_back(in_quotes(rule.layer));
    }
    if (layer == present.end() || rule.only.empty()) continue;
    const auto is_present = [&](const std::string& name) { return layer->second.contains(name); };
    if (std::ranges::none_of(rule.only, is_present)) {
      idle.push_back(in_quotes(rule.layer + "/" + rule.only.front()));
    }
  }
  return idle;
}

Mapping read_mapping(const Json& json) {
  if (json.is_null()) return {};
  if (optional_text_field(json, "leeway").value_or("mapping") != "mapping") {
    throw InputError("this is not a mapping");
  }
  if (json.contains("version")) check_version(json, "mapping", mapping_format_version);
  refuse_unknown_keys(json, "a mapping", {"leeway", "version", "rules", "tile_size", "join_rooms"});
  Mapping mapping{.joins_rooms = flag_field(json, "join_rooms", false)};
  for (const Json& rule : list_field(json, "rules")) mapping.rules.push_back(read_rule(rule));
  if (!field(json, "tile_size").is_null()) {
    mapping.tile_size = parameter_field(json, tile_size_parameter);
  }
  return mapping;
}

Json mapping_json(const Mapping& mapping) {
  Json json{{"leeway", "mapping"}, {"version", mapping_format_version}};
  if (mapping.tile_size) json["tile_size"] = number_json(*mapping.tile_size);
  if (mapping.joins_rooms) json["join_rooms"] = true;
  json["rules"] = Json::array();
  for (const MappingRule& rule : mapping.rules) {
    Json entry{{"layer", rule.layer}};
    if (!rule.only.empty()) entry["only"] = rule.only;
    entry["is"] = name_of(rule.meaning);
    json["rules"].push_back(std::move(entry));
  }
  return json;
}

std::vector<MappingRule> rules_for(const Map& map, std::span<const Meaning> meanings) {
  std::vector<std::map<Meaning, std::vector<std::string>>> names(map.layers.size());
  std::vector<bool> has_labels(map.layers.size());
  for (std::size_t index = 0; index < map.parts.size(); ++index) {
    const Part& part = map.parts[index];
    // A value's number means something else in each project.
    const bool is_named = map.layers[part.layer].kind == LayerKind::Values && !part.label.empty();
    names[part.layer][meanings[index]].push_back(is_named ? part.label : part.name);
    if (!part.label.empty()) has_labels[part.layer] = true;
  }
  std::vector<MappingRule> rules;
  for (std::size_t index = 0; index < map.layers.size(); ++index) {
    const MapLayer& layer = map.layers[index];
    // A layer's rule also covers what is drawn later. That suits a new tile, but not a new name.
    std::optional<Meaning> usual;
    if (!names[index].empty() && (layer.kind == LayerKind::Tiles || !has_labels[index])) {
      const auto size = [](const auto& group) { return group.second.size(); };
      usual = std::ranges::max_element(names[index], {}, size)->first;
      rules.push_back({.layer = layer.name, .meaning = *usual});
    }
    for (const auto& [meaning, only] : names[index]) {
      if (meaning != usual) rules.push_back({layer.name, only, meaning});
    }
  }
  return rules;
}

}  // namespace leeway
