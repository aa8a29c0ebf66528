#pragma once

#include <cstdint>
#include <map>

#include "cli/usage/subcommand.hpp"

namespace leeway {

/// How many of a batch's results had each status.
class StatusCounts {
 public:
  void add(Status status) { ++counts_[status]; }

  [[nodiscard]] std::int64_t of(Status status) const {
    return counts_.contains(status) ? counts_.at(status) : 0;
  }

  /// That of the worst result.
  [[nodiscard]] ExitStatus exit_status() const {
    for (const Status status : {Status::BadInput, Status::NoPath, Status::NotFound}) {
      if (of(status) > 0) return exit_status_of(status);
    }
    return ExitStatus::Done;
  }

 private:
  std::map<Status, std::int64_t> counts_;
};

}  // namespace leeway
