#pragma once

// What the user has said that the parts of their maps mean. docs/maps.md describes its file.

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/json.hpp"
#include "maps/map.hpp"
#include "maps/meaning.hpp"

namespace leeway {

inline constexpr int mapping_format_version = 1;

struct MappingRule {
  std::string layer;
  /// The names or labels of parts. If there are none, the rule is for the whole layer.
  std::vector<std::string> only;
  Meaning meaning = Meaning::Ignored;
};

struct Mapping {
  std::vector<MappingRule> rules;
  /// The map's pixels to one of Leeway's tiles, if that is not the map's own tile.
  std::optional<double> tile_size;
  bool joins_rooms = false;

  /// One for each part of the map, and empty for those that no rule covers.
  [[nodiscard]] std::vector<std::optional<Meaning>> meanings_in(const Map& map) const;
  /// From each rule whose layer has none of its parts or, `with_layers`, is missing. Either may be
  /// a slip of the pen.
  [[nodiscard]] std::vector<std::string> idle_names_in(const Map& map, bool with_layers) const;
};

/// Null gives no rules. Throws InputError.
Mapping read_mapping(const Json& json);
Json mapping_json(const Mapping& mapping);

/// Few rules that give each part of the map its meaning.
std::vector<MappingRule> rules_for(const Map& map, std::span<const Meaning> meanings);

}  // namespace leeway
