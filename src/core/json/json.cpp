#include "core/json/json.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace leeway {
namespace {

[[noreturn]] void refuse_field(const Json& value, std::string_view key, std::string_view wanted) {
  if (value.is_null()) throw InputError(fmt::format("the field \"{}\" is missing", key));
  throw InputError(fmt::format("the field \"{}\" must be {}", key, wanted));
}

std::span<const Json> elements_of(const Json& list, std::string_view key) {
  if (list.is_null()) return {};
  if (!list.is_array()) refuse_field(list, key, "a list");
  return list.get_ref<const Json::array_t&>();
}

}  // namespace

SharedJson share(const Json& json) {
  return json.is_null() ? nullptr : std::make_shared<const Json>(json);
}

const Json& json_in(const SharedJson& shared) {
  static const Json null;
  return shared ? *shared : null;
}

std::string dump_json(const Json& json, int indent) {
  return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

JsonKind kind_of(const Json& json) {
  if (json.is_boolean()) return JsonKind::Flag;
  if (json.is_number()) return JsonKind::Number;
  if (json.is_string()) return JsonKind::Text;
  if (json.is_array()) return JsonKind::List;
  return json.is_object() ? JsonKind::Object : JsonKind::Null;
}

bool as_flag(const Json& value, std::string_view key) {
  if (!value.is_boolean()) refuse_field(value, key, "true or false");
  return value.get<bool>();
}

double as_number(const Json& value, std::string_view key) {
  if (!value.is_number()) refuse_field(value, key, "a number");
  return value.get<double>();
}

int as_integer(const Json& value, std::string_view key) {
  const double number = value.is_number() ? value.get<double>() : NAN;
  if (number != std::floor(number) || std::abs(number) > std::numeric_limits<int>::max()) {
    refuse_field(value, key, "a whole number");
  }
  return static_cast<int>(number);
}

std::string as_text(const Json& value, std::string_view key) {
  if (!value.is_string()) refuse_field(value, key, "text");
  return value.get<std::string>();
}

std::vector<JsonRef> list_elements(const Json& list, std::string_view key) {
  const std::span<const Json> elements = elements_of(list, key);
  return {elements.begin(), elements.end()};
}

std::vector<JsonEntry> object_entries(const Json& object, std::string_view key) {
  check_object(object, key);
  std::vector<JsonEntry> entries;
  for (const auto& entry : object.items()) entries.push_back({entry.key(), entry.value()});
  return entries;
}

void check_object(const Json& object, std::string_view key, std::string_view example) {
  if (object.is_null() || object.is_object()) return;
  refuse_field(object, key,
               example.empty() ? "an object" : fmt::format("an object, as in {}", example));
}

double as_parameter(const Json& value, std::string_view key, Parameter parameter) {
  if (value.is_null()) refuse_field(value, key, "");
  parameter.key = key;
  return parameter.parse(value.is_string() ? value.get<std::string>() : dump_json(value));
}

const Json& field(const Json& object, std::string_view key) {
  const auto found = object.find(key);
  return found == object.end() ? json_in(nullptr) : *found;
}

std::string text_field(const Json& object, std::string_view key) {
  return as_text(field(object, key), key);
}

std::optional<std::string> optional_text_field(const Json& object, std::string_view key) {
  if (field(object, key).is_null()) return std::nullopt;
  return text_field(object, key);
}

int integer_field(const Json& object, std::string_view key) {
  return as_integer(field(object, key), key);
}

bool flag_field(const Json& object, std::string_view key, bool fallback) {
  const Json& value = field(object, key);
  return value.is_null() ? fallback : as_flag(value, key);
}

std::span<const Json> list_field(const Json& object, std::string_view key) {
  return elements_of(field(object, key), key);
}

void refuse_unknown_keys(const Json& object, std::string_view kind,
                         std::span<const std::string_view> keys) {
  if (!object.is_object()) throw InputError(fmt::format("{} must be a JSON object", kind));
  for (const auto& entry : object.items()) {
    if (std::ranges::contains(keys, entry.key())) continue;
    throw InputError(ErrorCode::UnknownName,
                     fmt::format("{} has no field {}; use {}", kind, in_quotes(entry.key()),
                                 alternatives(keys)));
  }
}

void check_version(int version, std::string_view kind, int newest) {
  if (version > newest) {
    throw InputError(ErrorCode::NewerVersion,
                     fmt::format("this {} was made by a newer version of Leeway", kind));
  }
  if (version < 1) throw InputError(fmt::format("there is no {} version {}", kind, version));
}

std::shared_ptr<Json> new_json() {
  return std::make_shared<Json>();
}

void assign(Json& json, std::nullptr_t null) {
  json = null;
}

void assign(Json& json, bool flag) {
  json = flag;
}

void assign(Json& json, std::int64_t integer) {
  json = integer;
}

void assign(Json& json, double number) {
  json = number;
}

void assign(Json& json, Number number) {
  const bool is_whole = std::trunc(number) == number && std::abs(number) < 0x1p63;
  json = is_whole ? Json(static_cast<std::int64_t>(number)) : Json(number.value);
}

void assign(Json& json, std::string_view text) {
  json = text;
}

void assign(Json& json, const SharedJson& other) {
  json = json_in(other);
}

void make_list(Json& json) {
  json = Json::array();
}

void make_object(Json& json) {
  json = Json::object();
}

Json& add_element(Json& list) {
  return list.emplace_back();
}

Json& add_field(Json& object, std::string_view key) {
  return object[key];
}

}  // namespace leeway
