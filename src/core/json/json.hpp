#pragma once

// Reading and writing JSON without seeing the library, which is slow to compile. Only readers of
// other programs' formats include <nlohmann/json.hpp>. Every fault is an InputError that names the
// field.

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/fields.hpp"
#include "core/base/parameter.hpp"

namespace leeway {

struct JsonLimits {
  int values = 1'000'000;
  /// Whether the outermost object may give a key only once.
  bool has_unique_keys = false;
};

/// For maps, and for the files that list plays or heat maps.
inline constexpr JsonLimits long_json{.values = 8'000'000};

Json parse_json(std::string_view text, JsonLimits limits = {});
SharedJson parse_shared_json(std::string_view text, JsonLimits limits = {});
/// A copy, or empty for null.
SharedJson share(const Json& json);
/// Null for an empty pointer.
const Json& json_in(const SharedJson& shared);

/// Valid UTF-8 whatever bytes its strings hold. Without an indent it is compact.
std::string dump_json(const Json& json, int indent = -1);

enum class JsonKind : std::uint8_t { Null, Flag, Number, Text, List, Object };

JsonKind kind_of(const Json& json);

/// Each takes the value of the field `key`, and throws if it is null or of another kind.
bool as_flag(const Json& value, std::string_view key);
double as_number(const Json& value, std::string_view key);
int as_integer(const Json& value, std::string_view key);
std::string as_text(const Json& value, std::string_view key);
double as_parameter(const Json& value, std::string_view key, Parameter parameter);

using JsonRef = std::reference_wrapper<const Json>;

struct JsonEntry {
  const std::string& key;
  const Json& value;
};

/// These take null for empty.
std::vector<JsonRef> list_elements(const Json& list, std::string_view key);
std::vector<JsonEntry> object_entries(const Json& object, std::string_view key);
void check_object(const Json& object, std::string_view key, std::string_view example = {});

/// Null if the field is missing.
const Json& field(const Json& object, std::string_view key);
std::string text_field(const Json& object, std::string_view key);
std::optional<std::string> optional_text_field(const Json& object, std::string_view key);
int integer_field(const Json& object, std::string_view key);
bool flag_field(const Json& object, std::string_view key, bool fallback);
/// Empty if the field is missing.
std::span<const Json> list_field(const Json& object, std::string_view key);

/// Throws for a key that is not listed, or if `object` is no object. `kind` is as in "a query".
void refuse_unknown_keys(const Json& object, std::string_view kind,
                         std::span<const std::string_view> keys);

/// Throws unless the version of a stored `kind` of file is from 1 to `newest`.
void check_version(int version, std::string_view kind, int newest);

/// Null, to be filled by the functions below.
std::shared_ptr<Json> new_json();
void assign(Json& json, std::nullptr_t null);
void assign(Json& json, bool flag);
void assign(Json& json, std::int64_t integer);
void assign(Json& json, double number);
void assign(Json& json, Number number);
void assign(Json& json, std::string_view text);
void assign(Json& json, const SharedJson& other);
void make_list(Json& json);
void make_object(Json& json);
Json& add_element(Json& list);
/// A key that the object has already keeps its place.
Json& add_field(Json& object, std::string_view key);

}  // namespace leeway
