#pragma once

#include <cmath>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "core/base/fields.hpp"

namespace leeway {

/// One setting, declared once. Validation, the CLI's help, the page's forms, links and the
/// reference docs all derive from this. Every value is a double; a choice's value is its index,
/// and a flag's is 0 or 1.
struct Parameter {
  enum class Kind : std::uint8_t { Integer, Number, Choice, Flag };

  std::string_view key;
  std::string_view label;
  Kind kind = Kind::Number;
  double min = 0;
  double max = 0;
  double default_value = 0;
  std::span<const std::string_view> choices;
  std::string_view unit;
  std::string_view help;

  /// Reads a value as a person types it. Throws InputError, naming the key and what it takes.
  [[nodiscard]] double parse(std::string_view text) const;
  /// The text that `parse` reads back as the same value.
  [[nodiscard]] std::string format(double value) const;
  /// The value as JSON holds it: a choice's name, true or false, or a number.
  [[nodiscard]] Scalar scalar(double value) const;

  /// "a whole number from 1 to 60"
  [[nodiscard]] std::string accepted_values() const;
};

constexpr Parameter flag_parameter(std::string_view key, std::string_view label, bool is_on,
                                   std::string_view help) {
  return {.key = key,
          .label = label,
          .kind = Parameter::Kind::Flag,
          .default_value = is_on ? 1.0 : 0.0,
          .help = help};
}

/// A whole number from 1 up.
constexpr Parameter amount_parameter(std::string_view key, std::string_view label, double usual,
                                     double max, std::string_view help) {
  return {.key = key,
          .label = label,
          .kind = Parameter::Kind::Integer,
          .min = 1,
          .max = max,
          .default_value = usual,
          .help = help};
}

/// A member of a request that holds a parameter's value, and starts at its default.
template <const Parameter& parameter, class Value = double>
class Setting {
 public:
  Setting() = default;
  Setting(Value value) : value_(value) {}

  /// From what a user typed, or the default if they gave nothing. Throws InputError.
  static Setting parse(const std::optional<std::string>& text) {
    return text ? Setting(static_cast<Value>(parameter.parse(*text))) : Setting();
  }

  operator Value() const { return value_; }
  Value operator*() const { return value_; }

 private:
  Value value_ = static_cast<Value>(parameter.default_value);
};

template <auto min, auto max>
inline constexpr Parameter bounds_parameter{.min = min, .max = max, .default_value = min};
template <auto min, auto max>
inline constexpr Parameter needed_parameter{.min = min, .max = max, .default_value = NAN};

/// A stored number that is refused outside its bounds, and is the least if it is left out.
template <auto min, auto max, class Value = double>
using Bounded = Setting<bounds_parameter<min, max>, Value>;
/// The same, but it must be given.
template <auto min, auto max>
using Needed = Setting<needed_parameter<min, max>>;

/// Throws InputError, listing the keys that exist.
const Parameter& find_parameter(std::span<const Parameter> table, std::string_view key);

/// A value for each parameter of a table.
template <const auto& table>
struct Settings {
  static constexpr std::span<const Parameter> parameters = table;

  /// Those that are not listed are at their defaults.
  Dictionary<Scalar> given;
};

/// Every parameter of the table, in its order. Throws InputError for a value that it does not take.
Dictionary<Scalar> spelled_out(const Dictionary<Scalar>& given, std::span<const Parameter> table);

template <const auto& table>
struct Stored<Settings<table>> {
  static Dictionary<Scalar> write(const Settings<table>& settings) {
    return spelled_out(settings.given, table);
  }

  static Settings<table> read(const Dictionary<Scalar>& given) {
    return {spelled_out(given, table)};
  }
};

}  // namespace leeway
