#include "base/error.hpp"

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

InputError InputError::in_file(const std::string& name) const {
  InputError named(printable(name) + ": " + what());
  named.place_ = place_;
  return named;
}

}  // namespace leeway
