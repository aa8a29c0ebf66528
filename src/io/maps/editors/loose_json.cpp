#include "io/maps/editors/loose_json.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace leeway {
namespace {

constexpr double largest_number = 1e9;

double number_of(const Json& value, std::string_view key) {
  std::optional<double> number;
  if (value.is_number()) number = value.get<double>();
  if (value.is_string()) number = parse_number(trim(value.get_ref<const std::string&>()));
  if (!number || std::abs(*number) > largest_number) {
    throw InputError(fmt::format("the map's {} must be a number of at most nine digits, not {}",
                                 in_quotes(key), shortened(dump_json(value), 30)));
  }
  return *number;
}

}  // namespace

double number_in(const Json& object, std::string_view key, double fallback) {
  const Json& value = field(object, key);
  return value.is_null() ? fallback : number_of(value, key);
}

int whole_number_of(const Json& value, std::string_view key) {
  return static_cast<int>(number_of(value, key));
}

int whole_number_in(const Json& object, std::string_view key, int fallback) {
  return static_cast<int>(number_in(object, key, fallback));
}

Point point_in(const Json& object, std::string_view x_key, std::string_view y_key) {
  return {.x = number_in(object, x_key), .y = number_in(object, y_key)};
}

Point pair_in(const Json& object, std::string_view key) {
  const std::span<const Json> pair = list_field(object, key);
  if (pair.size() < 2) return {};
  return {.x = number_of(pair[0], key), .y = number_of(pair[1], key)};
}

std::string_view text_in(const Json& object, std::string_view key) {
  const Json& value = field(object, key);
  return value.is_string() ? std::string_view(value.get_ref<const std::string&>()) : "";
}

bool is_false(const Json& value) {
  return value == false || value == 0 || value == "false" || value == "0";
}

std::string value_text(const Json& value) {
  if (value.is_null() || value.is_structured()) return "";
  return shortened(value.is_string() ? value.get<std::string>() : dump_json(value));
}

}  // namespace leeway
