#pragma once

// Reading JSON that users may have written. Every fault is an InputError that names the field.

#include <initializer_list>
#include <nlohmann/json.hpp>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "base/parameter.hpp"

namespace leeway {

/// Keeps fields in the order written, so that output reads well.
using Json = nlohmann::ordered_json;

Json parse_json(std::string_view text, int max_values = 1'000'000);
/// Throws InputError if the outermost object has a key twice. `text` must be valid JSON.
void refuse_repeated_keys(std::string_view text);

/// Throws InputError for a key that is not listed, or if `object` is no object. `kind` is as in
/// "a search file".
void refuse_unknown_keys(const Json& object, std::string_view kind,
                         std::initializer_list<std::string_view> keys);

/// Compact, and valid UTF-8 whatever bytes its strings hold.
std::string dump_json(const Json& json);

/// Null if the field is missing.
const Json& field(const Json& object, std::string_view key);

std::string text_field(const Json& object, std::string_view key);
std::optional<std::string> optional_text_field(const Json& object, std::string_view key);
int integer_field(const Json& object, std::string_view key);
bool flag_field(const Json& object, std::string_view key, bool fallback);
/// Empty if the field is missing.
std::span<const Json> list_field(const Json& object, std::string_view key);

/// The parameter's default if the field is missing.
double parameter_field(const Json& object, const Parameter& parameter);
/// Whole values drop their ".0", as they would on a trip through JavaScript. NaN is null.
Json number_json(double value);
Json parameter_value_json(const Parameter& parameter, double value);

/// Throws InputError unless the "version" of a stored `kind` of file is from 1 to `newest`.
void check_version(const Json& stored, std::string_view kind, int newest);

template <class Value>
Json value_or_null(const std::optional<Value>& value) {
  return value ? Json(*value) : Json();
}

}  // namespace leeway
