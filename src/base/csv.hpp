#pragma once

#include <span>
#include <string>
#include <string_view>

#include "base/json.hpp"

namespace leeway {

struct Column {
  std::string_view name;
  /// Where its value is in a row.
  const char* pointer = nullptr;
};

/// A list of values as one line.
std::string csv_line(const Json& values);

std::string csv_header(std::span<const Column> columns);
std::string csv_line(std::span<const Column> columns, const Json& row);

}  // namespace leeway
