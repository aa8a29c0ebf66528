#pragma once

#include <chrono>
#include <cstdint>
#include <map>
#include <string>

#include "cli/commands.hpp"

namespace leeway {

/// Prints a batch's rows as they come, with its notes and progress on standard error.
class CheckOutput {
 public:
  explicit CheckOutput(const Options& options);

  /// A verdict, or {"file", "skipped"}.
  void add(const Json& row);
  /// Throws InputError if there was no level at all.
  ExitStatus finish();

 private:
  [[nodiscard]] std::string tally();
  void note(const std::string& text) const;

  const Options* options_;
  bool is_terminal_;
  std::map<std::string, std::int64_t> counts_;
  std::int64_t rows_ = 0;
  std::int64_t skipped_ = 0;
  std::chrono::steady_clock::time_point last_report_ = std::chrono::steady_clock::now();
};

}  // namespace leeway
