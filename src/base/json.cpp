#include "base/json.hpp"

#include <algorithm>
#include <cmath>
#include <format>
#include <set>
#include <tuple>
#include <vector>

#include "base/error.hpp"
#include "base/text.hpp"

namespace leeway {
namespace {

/// Deep nesting would overflow the stack when copied, and huge objects and lists take far more
/// time or memory than their text suggests. None of Leeway's formats comes near these limits.
void check_shape(std::string_view text, int max_values) {
  constexpr std::size_t max_depth = 32;
  constexpr int max_fields = 256;
  std::vector<int> fields_by_depth{0};
  int values = 0;
  bool in_string = false;
  for (std::size_t index = 0; index < text.size(); ++index) {
    const char symbol = text[index];
    if (symbol == '"') in_string = !in_string;
    if (in_string) {
      if (symbol == '\\') ++index;
      continue;
    }
    if (symbol == '{' || symbol == '[') fields_by_depth.push_back(0);
    if ((symbol == '}' || symbol == ']') && fields_by_depth.size() > 1) fields_by_depth.pop_back();
    if (symbol == ':') ++fields_by_depth.back();
    if (symbol == ',') ++values;
    if (fields_by_depth.size() > max_depth) throw InputError("the JSON is nested too deeply");
    if (fields_by_depth.back() > max_fields) {
      throw InputError(std::format("a JSON object may have up to {} fields", max_fields));
    }
    if (values > max_values) {
      throw InputError("the JSON is over the limit of " + counted(max_values, "value"));
    }
  }
}

[[noreturn]] void refuse_field(const Json& value, std::string_view key, std::string_view wanted) {
  if (value.is_null()) throw InputError(std::format("the field \"{}\" is missing", key));
  throw InputError(std::format("the field \"{}\" must be {}", key, wanted));
}

}  // namespace

Json parse_json(std::string_view text, int max_values) {
  check_shape(text, max_values);
  try {
    return Json::parse(text);
  } catch (const Json::parse_error& error) {
    const bool is_cut_off = error.byte > text.size();
    throw InputError(is_cut_off ? "the JSON is cut off" : "this is not valid JSON",
                     place_of_byte(text, error.byte));
  } catch (const Json::out_of_range&) {
    throw InputError("the JSON holds a number that is too large");
  }
}

void refuse_repeated_keys(std::string_view text) {
  std::set<std::string> keys;
  const auto check = [&](int depth, Json::parse_event_t event, const Json& key) {
    if (depth == 1 && event == Json::parse_event_t::key && !keys.insert(key).second) {
      throw InputError(std::format("the key {} is given twice", in_quotes(key.get<std::string>())));
    }
    return depth <= 1;
  };
  std::ignore = Json::parse(text, check);
}

void refuse_unknown_keys(const Json& object, std::string_view kind,
                         std::initializer_list<std::string_view> keys) {
  if (!object.is_object()) throw InputError(std::format("{} must be a JSON object", kind));
  for (const auto& entry : object.items()) {
    if (std::ranges::contains(keys, entry.key())) continue;
    throw InputError(std::format("{} has no field {}; use {}", kind, in_quotes(entry.key()),
                                 alternatives(keys)));
  }
}

std::string dump_json(const Json& json) {
  return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

const Json& field(const Json& object, std::string_view key) {
  static const Json missing;
  const auto found = object.find(key);
  return found == object.end() ? missing : *found;
}

std::string text_field(const Json& object, std::string_view key) {
  const Json& value = field(object, key);
  if (!value.is_string()) refuse_field(value, key, "text");
  return value.get<std::string>();
}

std::optional<std::string> optional_text_field(const Json& object, std::string_view key) {
  if (field(object, key).is_null()) return std::nullopt;
  return text_field(object, key);
}

int integer_field(const Json& object, std::string_view key) {
  const Json& value = field(object, key);
  const std::optional<int> integer = value.is_number() ? parse_integer(value.dump()) : std::nullopt;
  if (!integer) refuse_field(value, key, "a whole number");
  return *integer;
}

bool flag_field(const Json& object, std::string_view key, bool fallback) {
  const Json& value = field(object, key);
  if (value.is_null()) return fallback;
  if (!value.is_boolean()) refuse_field(value, key, "true or false");
  return value.get<bool>();
}

std::span<const Json> list_field(const Json& object, std::string_view key) {
  const Json& value = field(object, key);
  if (value.is_null()) return {};
  if (!value.is_array()) refuse_field(value, key, "a list");
  return value.get_ref<const Json::array_t&>();
}

double parameter_field(const Json& object, const Parameter& parameter) {
  const Json& value = field(object, parameter.key);
  if (value.is_null()) return parameter.default_value;
  return parameter.parse(value.is_string() ? value.get<std::string>() : dump_json(value));
}

Json number_json(double value) {
  if (!std::isfinite(value)) return nullptr;
  const bool is_whole = std::trunc(value) == value && std::abs(value) < 0x1p63;
  return is_whole ? Json(static_cast<std::int64_t>(value)) : Json(value);
}

Json parameter_value_json(const Parameter& parameter, double value) {
  if (parameter.kind == Parameter::Kind::Choice) return parameter.format(value);
  if (parameter.kind == Parameter::Kind::Flag) return value != 0;
  return number_json(value);
}

void check_version(const Json& stored, std::string_view kind, int newest) {
  const int version = integer_field(stored, "version");
  if (version > newest) {
    throw InputError(std::format("this {} was made by a newer version of Leeway", kind));
  }
  if (version < 1) throw InputError(std::format("there is no {} version {}", kind, version));
}

}  // namespace leeway
