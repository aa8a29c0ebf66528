#pragma once

// JSON for any struct, by its members' names and types; core/base/fields.hpp gives the conventions.
//
// In reading, null counts as left out. A number, a text or an enumeration must be given unless it
// is optional. Anything else that is left out keeps its default. Fields that the struct lacks are
// passed over, unless it names itself in a static member `strict`, as in "a query". A static
// `example` goes into the error for a value that is no object.

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "core/base/enum_names.hpp"
#include "core/base/error.hpp"
#include "core/json/json.hpp"
#include "core/json/shapes.hpp"

namespace leeway {

template <class Value>
void encode(Json& json, const Value& value);
/// `key` names the field in errors. Throws InputError.
template <class Value>
void decode(const Json& json, std::string_view key, Value& value);

namespace codec {

using namespace shapes;

template <class Value>
void add_fields(Json& object, const Value& value) {
  if constexpr (HasWrittenForm<Value>) {
    add_fields(object, Stored<Value>::write(value));
  } else if constexpr (IsOptional<Value>) {
    if (value) add_fields(object, *value);
  } else if constexpr (IsTagged<Value>) {
    encode(add_field(object, "kind"), Value::kind);
    add_fields(object, value.content);
  } else {
    for_each_member(value, [&]<class Member>(std::string_view key, const Member& member) {
      if constexpr (is_flattened<Member>()) {
        add_fields(object, member);
      } else if constexpr (is_a<Member, Omittable>) {
        if (member) encode(add_field(object, key), *member);
      } else {
        encode(add_field(object, key), member);
      }
    });
  }
}

template <class Value>
void encode_collection(Json& json, const Value& value) {
  if constexpr (IsDictionary<Value>) {
    make_object(json);
    for (const auto& [key, entry] : value) encode(add_field(json, key), entry);
  } else if constexpr (IsList<Value>) {
    make_list(json);
    for (const auto& element : value) encode(add_element(json), element);
  } else {
    make_object(json);
    add_fields(json, value);
  }
}

/// Those of its groups too.
template <class Record>
void add_keys(std::vector<std::string_view>& keys) {
  if constexpr (HasReadForm<Record>) {
    add_keys<ReadForm<Record>>(keys);
  } else if constexpr (IsOptional<Record>) {
    add_keys<typename Record::value_type>(keys);
  } else {
    const Record blank{};
    for_each_member(blank, [&]<class Member>(std::string_view key, const Member& /*member*/) {
      if constexpr (is_flattened<Member>()) {
        add_keys<Member>(keys);
      } else {
        keys.push_back(key);
      }
    });
  }
}

/// An optional group is there if its first field is.
template <class Group>
bool is_group_given(const Json& object) {
  if constexpr (IsOptional<Group>) {
    std::vector<std::string_view> keys;
    add_keys<Group>(keys);
    return kind_of(field(object, keys.front())) != JsonKind::Null;
  }
  return true;
}

template <class Record>
void decode_record(const Json& given, std::string_view key, Record& record) {
  SharedJson migrated;  // NOLINT(misc-const-correctness): only some records change it.
  if constexpr (requires { record.heading; }) migrated = record.heading.migrated(given);
  const Json& json = migrated ? *migrated : given;
  if constexpr (requires { Record::strict; }) {
    // A newer version may well have more fields.
    if constexpr (requires { record.heading; }) decode(json, key, record.heading);
    std::vector<std::string_view> keys;
    add_keys<Record>(keys);
    refuse_unknown_keys(json, Record::strict, keys);
  }
  if constexpr (requires { Record::example; }) {
    check_object(json, key, Record::example);
  } else {
    check_object(json, key);
  }
  for_each_member(record, [&]<class Member>(std::string_view member_key, Member& member) {
    if constexpr (is_flattened<Member>()) {
      if (is_group_given<Member>(json)) decode(json, key, member);
    } else {
      decode(field(json, member_key), member_key, member);
    }
  });
}

template <class Value>
void decode_collection(const Json& json, std::string_view key, Value& value) {
  if constexpr (IsDictionary<Value>) {
    for (const auto& [name, entry] : object_entries(json, key)) {
      if (kind_of(entry) == JsonKind::Null) continue;
      value.push_back({name, {}});
      decode(entry, name, value.back().second);
    }
  } else if constexpr (IsArray<Value>) {
    std::vector<typename Value::value_type> elements;
    decode(json, key, elements);
    if (elements.size() != value.size()) {
      throw InputError(fmt::format("a list in \"{}\" must have {} values", key, value.size()));
    }
    std::ranges::copy(elements, value.begin());
  } else if constexpr (IsList<Value>) {
    for (const Json& element : list_elements(json, key)) {
      if (IsText<typename Value::value_type> && kind_of(element) != JsonKind::Text) {
        throw InputError(fmt::format("the field \"{}\" must list names or other texts", key));
      }
      decode(element, key, value.emplace_back());
    }
  } else {
    decode_record(json, key, value);
  }
}

template <class Value>
consteval JsonKind kind_for() {
  if constexpr (HasReadForm<Value>) {
    return kind_for<ReadForm<Value>>();
  } else if constexpr (std::same_as<Value, bool>) {
    return JsonKind::Flag;
  } else if constexpr (std::is_arithmetic_v<Value> || std::same_as<Value, Number>) {
    return JsonKind::Number;
  } else if constexpr (IsText<Value> || std::is_enum_v<Value>) {
    return JsonKind::Text;
  } else {
    return IsList<Value> && !IsDictionary<Value> ? JsonKind::List : JsonKind::Object;
  }
}

/// Takes the alternative that JSON of this kind can be, or else the first, which then objects.
template <class... Alternatives>
void decode_variant(const Json& json, std::string_view key, std::variant<Alternatives...>& value) {
  const auto choose = [&]<class Alternative>() {
    if (kind_of(json) == kind_for<Alternative>()) value.template emplace<Alternative>();
  };
  (choose.template operator()<Alternatives>(), ...);
  std::visit([&](auto& chosen) { decode(json, key, chosen); }, value);
}

template <class Enum>
Enum enum_named(const std::string& name, std::string_view key) {
  std::vector<std::string> names;
  for (const Enum value : magic_enum::enum_values<Enum>()) {
    if (names.emplace_back(name_of(value)) == name) return value;
  }
  const std::vector<std::string_view> choices(names.begin(), names.end());
  throw InputError(ErrorCode::UnknownName, "there is no " + std::string(key) + " " +
                                               in_quotes(name) + "; use " + alternatives(choices));
}

template <class Value>
void decode_scalar(const Json& json, std::string_view key, Value& value) {
  if constexpr (std::same_as<Value, bool>) {
    if (kind_of(json) != JsonKind::Null) value = as_flag(json, key);
  } else if constexpr (std::integral<Value>) {
    value = static_cast<Value>(as_integer(json, key));
  } else if constexpr (std::is_enum_v<Value>) {
    value = enum_named<Value>(as_text(json, key), key);
  } else if constexpr (IsText<Value>) {
    value = as_text(json, key);
  } else {
    value = as_number(json, key);
  }
}

template <class Value>
concept IsScalar = std::is_arithmetic_v<Value> || std::is_enum_v<Value> || IsText<Value> ||
                   std::same_as<Value, Number>;

template <class Value>
void encode_scalar(Json& json, const Value& value) {
  if constexpr (std::is_enum_v<Value>) {
    assign(json, std::string_view(name_of(value)));
  } else if constexpr (IsText<Value>) {
    assign(json, std::string_view(value));
  } else if constexpr (std::integral<Value> && !std::same_as<Value, bool>) {
    assign(json, static_cast<std::int64_t>(value));
  } else {
    assign(json, value);
  }
}

}  // namespace codec

template <class Value>
void encode(Json& json, const Value& value) {
  using namespace codec;
  if constexpr (HasWrittenForm<Value>) {
    encode(json, Stored<Value>::write(value));
  } else if constexpr (IsSetting<Value>) {
    encode(json, parameter_of<Value>->scalar(static_cast<double>(*value)));
  } else if constexpr (IsOptional<Value>) {
    value ? encode(json, *value) : assign(json, nullptr);
  } else if constexpr (is_a<Value, RawJson>) {
    assign(json, value.json);
  } else if constexpr (is_a<Value, std::variant>) {
    std::visit([&](const auto& held) { encode(json, held); }, value);
  } else if constexpr (IsScalar<Value>) {
    encode_scalar(json, value);
  } else {
    encode_collection(json, value);
  }
}

template <class Value>
void decode(const Json& json, std::string_view key, Value& value) {
  using namespace codec;
  if constexpr (HasReadForm<Value>) {
    ReadForm<Value> form{};
    decode(json, key, form);
    value = Stored<Value>::read(std::move(form));
  } else if constexpr (IsSetting<Value>) {
    if (kind_of(json) == JsonKind::Null && !std::isnan(parameter_of<Value>->default_value)) return;
    value = static_cast<decltype(*value)>(as_parameter(json, key, *parameter_of<Value>));
  } else if constexpr (IsOptional<Value>) {
    if (kind_of(json) == JsonKind::Null) return;
    typename Value::value_type given{};
    decode(json, key, given);
    value = std::move(given);
  } else if constexpr (is_a<Value, RawJson>) {
    if (kind_of(json) != JsonKind::Null) value.json = share(json);
  } else if constexpr (is_a<Value, std::variant>) {
    decode_variant(json, key, value);
  } else if constexpr (IsScalar<Value>) {
    decode_scalar(json, key, value);
  } else {
    decode_collection(json, key, value);
  }
}

template <class Value>
SharedJson to_json(const Value& value) {
  const std::shared_ptr<Json> json = new_json();
  encode(*json, value);
  return json;
}

/// One object with the fields of several structs.
SharedJson joined_json(const auto&... parts) {
  const std::shared_ptr<Json> json = new_json();
  make_object(*json);
  (codec::add_fields(*json, parts), ...);
  return json;
}

template <class Value>
std::string to_json_text(const Value& value, int indent = -1) {
  return dump_json(*to_json(value), indent);
}

/// `kind` says what it is, as in "a mapping". Throws InputError.
template <class Value>
Value from_json(const Json& json, std::string_view kind) {
  if (kind_of(json) != JsonKind::Object) {
    throw InputError(std::string(kind) + " must be one JSON object");
  }
  Value value{};
  decode(json, kind, value);
  return value;
}

/// Reads what was kept raw, so that a fault can say more of where it is. Throws InputError.
template <class Shape>
Shape from_raw(const RawJson<Shape>& raw, std::string_view key) {
  Shape value{};
  decode(json_in(raw.json), key, value);
  return value;
}

template <class Value>
Value from_json_text(std::string_view text, std::string_view kind, JsonLimits limits = {}) {
  return from_json<Value>(*parse_shared_json(text, limits), kind);
}

}  // namespace leeway
