#pragma once

// The fitted numbers as files, scenes and requests hold them.

#include "analysis/player/skill.hpp"
#include "core/base/parameter.hpp"
#include "core/json/heading.hpp"

namespace leeway {

inline constexpr FileFormat people_format{.tag = "people", .noun = "fit to people"};

struct StoredPeople {
  static constexpr std::string_view example =
      R"({"timing_error": 30, "spread": 0.3, "lapses": 0.1, "oversights": 0.1})";

  /// The median player's timing error, in milliseconds.
  Needed<1, 1000> timing_error;
  /// The standard deviation of its logarithm, from one player to another.
  Needed<0, 2> spread;
  /// The share of the median player's moves that come far too early or late.
  Needed<0, most_lapses> lapses;
  /// How often in a second the median player loses track of the enemies.
  Needed<0, 10> oversights;
};

template <>
struct Stored<People> {
  static StoredPeople write(const People& people) {
    return {people.timing_error, people.spread, people.lapses, people.oversights};
  }
  static People read(const StoredPeople& stored) {
    return {stored.timing_error, stored.spread, stored.lapses, stored.oversights};
  }
};

/// The part of a fit's file that is read back.
struct PeopleFile {
  Heading<people_format> heading;
  People people;
};

}  // namespace leeway
