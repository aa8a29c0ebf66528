#pragma once

#include <ankerl/unordered_dense.h>

#include <array>
#include <bit>
#include <cstdint>
#include <string_view>
#include <type_traits>

namespace leeway {

/// A value that is nothing but its bytes: no pointers to follow and no padding to skip.
template <class Value>
concept PlainValue =
    std::is_trivially_copyable_v<Value> && std::has_unique_object_representations_v<Value>;

/// Hashes a plain value. For look-up only: no result may depend on a hash.
struct BytesHash {
  using is_avalanching = void;

  template <PlainValue Value>
  std::uint64_t operator()(const Value& value) const {
    const auto bytes = std::bit_cast<std::array<char, sizeof(Value)>>(value);
    return ankerl::unordered_dense::hash<std::string_view>{}({bytes.data(), bytes.size()});
  }
};

}  // namespace leeway
