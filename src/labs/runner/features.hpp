#pragma once

// The five things that make a block hard, after Probst.

#include <array>
#include <cstdint>
#include <string_view>
#include <utility>

namespace leeway {

/// A block is never both high and below.
enum class Feature : std::uint8_t { Far, High, Below, Narrow, Enemy };

inline constexpr std::array all_features{Feature::Far, Feature::High, Feature::Below,
                                         Feature::Narrow, Feature::Enemy};

constexpr std::string_view feature_name(Feature feature) {
  constexpr std::array names{"far", "high", "below", "narrow", "enemy"};
  return names.at(std::to_underlying(feature));
}

template <class Value>
class PerFeature {
 public:
  PerFeature() = default;
  explicit PerFeature(Value each) { values_.fill(each); }

  Value& operator[](Feature feature) { return values_.at(std::to_underlying(feature)); }
  const Value& operator[](Feature feature) const { return values_.at(std::to_underlying(feature)); }

  bool operator==(const PerFeature&) const = default;

 private:
  std::array<Value, all_features.size()> values_{};
};

/// Those that a block has.
using Features = PerFeature<bool>;

}  // namespace leeway
