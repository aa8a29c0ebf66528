#pragma once

// Sorts C++ types by how JSON holds them. The codec and the generator of TypeScript both go by
// this.

#include <boost/pfr/core.hpp>
#include <boost/pfr/core_name.hpp>
#include <concepts>
#include <ranges>
#include <tuple>
#include <type_traits>

#include "core/base/fields.hpp"
#include "core/base/parameter.hpp"

namespace leeway::shapes {

template <class Value, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class Value>
inline constexpr const Parameter* parameter_of = nullptr;
template <const Parameter& parameter, class Value>
inline constexpr const Parameter* parameter_of<Setting<parameter, Value>> = &parameter;

template <class Form, class Value>
std::remove_cvref_t<Form> argument_of(Value (*read)(Form));

template <class Value>
using WrittenForm = decltype(Stored<Value>::write(std::declval<const Value&>()));
template <class Value>
using ReadForm = decltype(argument_of(&Stored<Value>::read));

template <class Value>
concept HasWrittenForm = requires { typename WrittenForm<Value>; };
template <class Value>
concept HasReadForm = requires { typename ReadForm<Value>; };

template <class Value>
concept IsSetting = requires(const Value& value) {
  []<const Parameter & parameter, class Held>(const Setting<parameter, Held>&) {}(value);
};
template <class Value>
concept IsOptional = is_a<Value, std::optional> || is_a<Value, Omittable>;
template <class Value>
concept IsText = std::convertible_to<const Value&, std::string_view>;
template <class Value>
concept IsList = std::ranges::range<Value> && !IsText<Value>;
template <class Value>
concept IsArray = IsList<Value> && requires { typename std::tuple_size<Value>::type; };
template <class Value>
concept IsDictionary = IsList<Value> && is_a<std::ranges::range_value_t<Value>, std::pair>;

/// One alternative of a union that the field "kind" tells apart.
template <class Value>
concept IsTagged = requires(const Value& value) {
  std::integral_constant<decltype(Value::kind), Value::kind>();
  value.content;
};

/// Whether its fields stand in the object that holds it.
template <class Value>
consteval bool is_flattened() {
  if constexpr (HasWrittenForm<Value>) {
    return is_flattened<WrittenForm<Value>>();
  } else if constexpr (HasReadForm<Value>) {
    return is_flattened<ReadForm<Value>>();
  } else if constexpr (IsOptional<Value>) {
    return is_flattened<typename Value::value_type>();
  } else {
    return requires { Value::flattened; };
  }
}

/// A member whose key is a C++ keyword has an underscore after it.
constexpr std::string_view key_of(std::string_view member) {
  return member.ends_with('_') ? member.substr(0, member.size() - 1) : member;
}

/// Visits the key and the value of each member that JSON holds.
template <class Record>
void for_each_member(Record& record, auto visit) {
  static constexpr auto names = boost::pfr::names_as_array<std::remove_const_t<Record>>();
  boost::pfr::for_each_field(record, [&]<class Member>(Member& member, std::size_t index) {
    if constexpr (!is_a<std::remove_const_t<Member>, Unlisted>) visit(key_of(names[index]), member);
  });
}

}  // namespace leeway::shapes
