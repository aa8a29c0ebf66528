#pragma once

#include <chrono>
#include <cstdint>
#include <string>

#include "cli/status_counts.hpp"
#include "cli/terminal.hpp"
#include "core/json/csv.hpp"

namespace leeway {

/// What a command's rows look like.
struct RowFormat {
  /// As JSON, the fields that every row has, even one for bad input.
  std::string_view blank_row;
  std::span<const Column> columns;
  /// For people: what follows the status and the file's name.
  std::string (*describe)(const Json& row) = nullptr;
};

/// Prints a batch's rows as they come, with its notes and progress on standard error.
class BatchOutput {
 public:
  BatchOutput(const Options& options, const RowFormat& format);

  /// A verdict, or {"file", "skipped"}.
  void add(const Json& row);
  /// Throws InputError if there was no level at all.
  ExitStatus finish();

 private:
  [[nodiscard]] std::string tally() const;
  [[nodiscard]] std::string summary(const Json& row) const;
  void note(const std::string& text) const;

  const Options* options_;
  RowFormat format_;
  ProgressLine progress_;
  StatusCounts counts_;
  std::int64_t rows_ = 0;
  std::int64_t skipped_ = 0;
  /// Rows that miss a threshold.
  std::int64_t missed_ = 0;
  std::chrono::steady_clock::time_point last_report_ = std::chrono::steady_clock::now();
};

}  // namespace leeway
