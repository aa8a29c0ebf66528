#pragma once

#include <nlohmann/json.hpp>

#include "wire/commands/command.hpp"

namespace leeway::test {

/// Runs a command as the page's workers do. Throws InputError.
inline Json answer_to(const Json& request, std::string_view file = {}) {
  return *finish(start_command(all_commands(), {request, file})).json;
}

}  // namespace leeway::test
