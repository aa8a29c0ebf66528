#pragma once

#include <cstdint>
#include <string>

#include "cli/options.hpp"
#include "core/json/json.hpp"

namespace leeway {

enum class ExitStatus : std::uint8_t {
  Done = 0,
  NoPath = 1,
  BadInput = 2,
  NotFound = 3,
  ThresholdMissed = 4,
  /// A fault of Leeway's own, such as running out of memory. EX_SOFTWARE in sysexits.h.
  InternalError = 70,
};

struct Report {
  Json json;
  std::string summary;
  ExitStatus status = ExitStatus::Done;
};

/// Writes the files of --replay-out and --svg.
void save_route_if_asked(const Options& options, const Json& setup, std::string_view label,
                         const Json& inputs);

/// Warnings go to standard error as they arise. Throws InputError.
Report run_command(const Options& options);

}  // namespace leeway
