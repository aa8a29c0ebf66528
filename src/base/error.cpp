#include "base/error.hpp"

#include <algorithm>
#include <format>

#include "base/text.hpp"

namespace leeway {

std::string describe(TextPlace place) {
  return std::format("line {}, column {}", place.line, place.column);
}

InputError InputError::lines_later(int lines) const {
  if (!place_) return *this;
  const std::string message = std::string(what()).substr(describe(*place_).size() + 2);
  return {message, {.line = place_->line + lines, .column = place_->column}};
}

TextPlace place_of_byte(std::string_view text, std::size_t byte) {
  std::string_view before = text.substr(0, byte);
  TextPlace place;
  for (; before.contains('\n'); ++place.line) take_line(before);
  place.column = std::max(1, count_characters(before));
  return place;
}

InputError InputError::in_file(const std::string& name) const {
  InputError named(printable(name) + ": " + what());
  named.place_ = place_;
  return named;
}

}  // namespace leeway
