#pragma once

#include <string>
#include <vector>

#include "core/level/tile.hpp"

namespace leeway {

/// The characters of a grid that its dialect does not know, in the order of their first use.
class UnknownTiles {
 public:
  void add(char32_t character, Cell cell);

  [[nodiscard]] int total() const { return total_; }
  [[nodiscard]] Cell first() const { return kinds_.front().first; }
  [[nodiscard]] std::string names() const;
  /// One for each character. `reading` is what they are taken for.
  [[nodiscard]] std::vector<std::string> notes(std::string_view reading) const;

 private:
  struct Kind {
    char32_t character = 0;
    Cell first;
    int count = 1;
  };

  std::vector<Kind> kinds_;
  int total_ = 0;
};

}  // namespace leeway
