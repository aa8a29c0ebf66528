#pragma once

// The engine's commands as JSON jobs, for the page's workers and the npm package.

#include <span>

#include "core/base/clock.hpp"
#include "core/base/fields.hpp"
#include "engine/common/job.hpp"

namespace leeway {

struct JsonRequest {
  /// An object whose "command" names the work.
  const Json& json;
  /// For the commands that read a file. Both last only as long as the call that starts the job.
  std::string_view file;
  Clock clock = stopped_clock;
};

struct JsonResult {
  SharedJson json;
  /// Output that is too large for JSON.
  std::string attachment;
};

struct Command {
  std::string_view name;
  JobPtr<JsonResult> (*start)(const JsonRequest&) = nullptr;
};

std::span<const Command> starter_commands();
std::span<const Command> all_commands();

/// Throws InputError, also if the request's command is not among these.
JobPtr<JsonResult> start_command(std::span<const Command> commands, const JsonRequest& request);

}  // namespace leeway
