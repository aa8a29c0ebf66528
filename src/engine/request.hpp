#pragma once

#include <string_view>

#include "core/base/clock.hpp"
#include "core/json/json.hpp"

namespace leeway {

/// A command's arguments. They last only as long as the call that starts it.
struct Request {
  const Json& json;
  std::string_view file;
  Clock clock = stopped_clock;
};

}  // namespace leeway
