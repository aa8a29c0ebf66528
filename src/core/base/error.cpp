#include "core/base/error.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"

namespace leeway {

std::string describe(TextPlace place) {
  return fmt::format("line {}, column {}", place.line, place.column);
}

InputError::InputError(ErrorCode code, const std::string& message, std::optional<TextPlace> place)
    : std::runtime_error(place ? describe(*place) + ": " + message : message),
      code_(code),
      place_(place) {}

InputError InputError::lines_later(int lines) const {
  if (!place_) return *this;
  const std::string message = std::string(what()).substr(describe(*place_).size() + 2);
  return {code_, message, TextPlace{.line = place_->line + lines, .column = place_->column}};
}

TextPlace place_of_byte(std::string_view text, std::size_t byte) {
  std::string_view before = text.substr(0, byte);
  TextPlace place;
  for (; before.contains('\n'); ++place.line) take_line(before);
  place.column = std::max(1, count_characters(before));
  return place;
}

InputError InputError::within(const std::string& whole) const {
  InputError named(code_, whole + ": " + what());
  named.place_ = place_;
  return named;
}

InputError InputError::in_file(const std::string& name) const {
  return within(printable(name));
}

}  // namespace leeway
