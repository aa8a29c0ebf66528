#pragma once

#include <string>

#include "core/json/json.hpp"

namespace leeway {

/// A row of `leeway rate` as text for people, without its last line's end.
std::string rating_summary(const Json& row);

}  // namespace leeway
