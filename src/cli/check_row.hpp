#pragma once

// One level's row in a batch.

#include <string>

#include "base/json.hpp"

namespace leeway {

/// `result` is that of "solve", or of bad input.
Json check_row(const std::string& file, int index, Json result);

std::string check_csv_header();
std::string check_csv_line(const Json& row);

}  // namespace leeway
