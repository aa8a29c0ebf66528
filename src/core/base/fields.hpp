#pragma once

// Requests, results and stored files are plain structs. A member's name is its JSON key, its type
// gives its TypeScript type, and its /// comment is its row in the reference. These are the member
// types that say more than a standard one can. core/json/codec.hpp reads and writes them all.
//
// A struct with `static constexpr bool flattened = true` is a group: its fields stand in the object
// that holds it, and an empty std::optional of it adds none.

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace leeway {

/// Keeps fields in the order written, so that output reads well.
using Json = nlohmann::ordered_json;
using SharedJson = std::shared_ptr<const Json>;

/// A field that is left out when it is empty, where a std::optional would be null.
template <class Value>
struct Omittable : std::optional<Value> {
  using std::optional<Value>::optional;
  Omittable(std::optional<Value> value) : std::optional<Value>(std::move(value)) {}
};

/// A member that is no part of the JSON, such as a file's bytes.
template <class Value>
struct Unlisted {
  Value value{};
};

/// An object whose keys are not known beforehand, in the order given.
template <class Value>
using Dictionary = std::vector<std::pair<std::string, Value>>;

/// A double that is written without ".0" when it is whole, as JavaScript would. NaN is null.
struct Number {
  double value = 0;

  Number() = default;
  Number(double number) : value(number) {}
  operator double() const { return value; }
};

/// A parameter's value as a user gives it.
using Scalar = std::variant<std::string, Number, bool>;

/// The value as it would be typed on a command line.
std::string text_of(const Scalar& value);

/// JSON that is kept as it came, and is empty for null. `Shape` describes it to TypeScript.
template <class Shape = void>
struct RawJson {
  SharedJson json;
};

/// Specialise this for a type that is stored as another: `write` gives the stored form, and `read`
/// takes one, checks it and gives the value. A type that goes only one way needs only one of them.
template <class Value>
struct Stored;

}  // namespace leeway
