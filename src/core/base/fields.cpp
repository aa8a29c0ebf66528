#include "core/base/fields.hpp"

#include <fmt/format.h>

namespace leeway {

std::string text_of(const Scalar& value) {
  if (const auto* const text = std::get_if<std::string>(&value)) return *text;
  if (const auto* const flag = std::get_if<bool>(&value)) return *flag ? "true" : "false";
  return fmt::format("{}", std::get<Number>(value).value);
}

}  // namespace leeway
