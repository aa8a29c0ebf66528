#pragma once

#include <string>
#include <string_view>

#include "core/json/json.hpp"

namespace leeway {

/// What the custom properties of a layer, tile or object say of it.
struct Traits {
  /// The properties that tell what it is, as in "one_way, kind: spikes".
  std::string words;
  bool collides = false;
  bool moves = false;
};

/// From its "properties", in their present form or their older one, added to what is known.
Traits traits_of(const Json& owner, Traits known = {});

/// Tiled has called this both "type" and "class".
std::string_view class_of(const Json& owner);

}  // namespace leeway
