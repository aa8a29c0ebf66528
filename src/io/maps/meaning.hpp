#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace leeway {

/// What a part of a designer's map is to a player. Where two overlap, the later of these wins.
enum class Meaning : std::uint8_t {
  Ignored,
  Pickup,
  Enemy,
  OneWay,
  Climbable,
  Deadly,
  Solid,
  Spring,
  Goal,
  Start,
};

/// As mapping files spell them.
inline constexpr std::array<std::string_view, 10> meaning_names{
    "ignored", "pickup", "enemy",  "one-way", "climbable",
    "deadly",  "solid",  "spring", "goal",    "start"};

constexpr std::string_view name_of(Meaning meaning) {
  return meaning_names.at(static_cast<std::size_t>(meaning));
}

/// Terrain fills its whole shape; anything else takes one tile, however large it is drawn.
constexpr bool is_terrain(Meaning meaning) {
  return meaning >= Meaning::OneWay && meaning <= Meaning::Spring;
}

/// What the words of a name suggest, as "SpikeTrap_2" suggests something deadly.
std::optional<Meaning> meaning_of_words(std::string_view name);

/// Whether a name says outright that it is collision, rather than naming a kind of ground.
bool names_collision(std::string_view name);

/// Whether its only telling word is "platform", which some games use for any ground.
bool names_platform(std::string_view name);

}  // namespace leeway
