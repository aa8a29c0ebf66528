#include "core/base/parameter.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "core/base/error.hpp"
#include "core/base/lookup.hpp"
#include "core/base/text.hpp"

namespace leeway {

double Parameter::parse(std::string_view text) const {
  if (kind == Kind::Choice) {
    const auto choice = std::ranges::find(choices, trim(text));
    if (choice != choices.end()) return static_cast<double>(choice - choices.begin());
  } else if (kind == Kind::Flag) {
    if (text == "true" || text == "false") return text == "true" ? 1 : 0;
  } else if (const std::optional<double> number = parse_number(trim(text))) {
    const bool has_right_kind = kind == Kind::Number || *number == std::floor(*number);
    if (has_right_kind && *number >= min && *number <= max) return *number;
  }
  throw InputError(fmt::format("{} must be {}, not {}", key, accepted_values(), in_quotes(text)));
}

std::string Parameter::format(double value) const {
  if (kind == Kind::Choice) return std::string(choices[static_cast<std::size_t>(value)]);
  if (kind == Kind::Flag) return value == 0 ? "false" : "true";
  if (kind == Kind::Integer) return std::to_string(static_cast<std::int64_t>(value));
  return fmt::format("{}", value);
}

Scalar Parameter::scalar(double value) const {
  if (kind == Kind::Choice) return format(value);
  if (kind == Kind::Flag) return value != 0;
  return Number(value);
}

std::string Parameter::accepted_values() const {
  if (kind == Kind::Choice) return alternatives(choices);
  if (kind == Kind::Flag) return "true or false";
  if (kind == Kind::Number) return fmt::format("a number from {} to {}", min, max);
  return fmt::format("a whole number from {} to {}", with_commas(static_cast<std::int64_t>(min)),
                     with_commas(static_cast<std::int64_t>(max)));
}

Dictionary<Scalar> spelled_out(const Dictionary<Scalar>& given, std::span<const Parameter> table) {
  Dictionary<Scalar> all;
  for (const Parameter& parameter : table) {
    double value = parameter.default_value;
    for (const auto& [key, scalar] : given) {
      if (key == parameter.key) value = parameter.parse(text_of(scalar));
    }
    all.emplace_back(parameter.key, parameter.scalar(value));
  }
  return all;
}

const Parameter& find_parameter(std::span<const Parameter> table, std::string_view key) {
  return find_named(table, &Parameter::key, key, "parameter");
}

}  // namespace leeway
