#pragma once

#include <unistd.h>

#include <iostream>
#include <string_view>

namespace leeway {

/// A line of standard error that is written over and over, and erased in the end. It shows only on
/// a terminal.
class ProgressLine {
 public:
  ProgressLine() = default;
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { show(""); }

  void show(std::string_view text) const {
    if (is_terminal_) std::cerr << "\r\x1b[K" << text;
  }

 private:
  bool is_terminal_ = isatty(STDERR_FILENO) != 0;
};

}  // namespace leeway
