#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "cli/commands.hpp"

namespace leeway {

/// How many of a batch's results had each status.
class StatusCounts {
 public:
  void add(const std::string& status) { ++counts_[status]; }

  [[nodiscard]] std::int64_t of(const std::string& status) const {
    return counts_.contains(status) ? counts_.at(status) : 0;
  }

  /// That of the worst result.
  [[nodiscard]] ExitStatus exit_status() const {
    if (of("bad_input") > 0) return ExitStatus::BadInput;
    if (of("no_path") > 0) return ExitStatus::NoPath;
    return of("not_found") > 0 ? ExitStatus::NotFound : ExitStatus::Done;
  }

 private:
  std::map<std::string, std::int64_t> counts_;
};

}  // namespace leeway
