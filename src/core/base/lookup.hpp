#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace leeway {

/// The entry of a table that has the wanted name. Throws InputError, listing the names that exist.
template <class Entry, class Name>
const Entry& find_named(std::span<const Entry> table, Name Entry::* name, std::string_view wanted,
                        std::string_view kind) {
  std::vector<std::string_view> names;
  for (const Entry& entry : table) {
    if (entry.*name == wanted) return entry;
    names.push_back(entry.*name);
  }
  throw InputError(ErrorCode::UnknownName, "there is no " + std::string(kind) + " " +
                                               in_quotes(wanted) + "; use " + alternatives(names));
}

}  // namespace leeway
