#pragma once

#include <magic_enum/magic_enum.hpp>
#include <string>
#include <type_traits>

#include "core/base/text.hpp"

namespace leeway {

/// What JSON and messages call an enumerator: NoPath is "no_path". An enumeration that has other
/// names overloads this.
template <class Enum>
  requires std::is_enum_v<Enum>
std::string name_of(Enum value) {
  static_assert(magic_enum::enum_count<Enum>() <= MAGIC_ENUM_RANGE_MAX,
                "raise MAGIC_ENUM_RANGE_MAX, since values past it have no name");
  return snake_case(magic_enum::enum_name(value));
}

}  // namespace leeway
