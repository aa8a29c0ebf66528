#pragma once

// Property tests, and random values for them. Each `any_` function draws from RapidCheck, so call
// it only inside a property; a failing case then shrinks.

#include <doctest/doctest.h>
#include <rapidcheck.h>

#include <sstream>
#include <string>
#include <string_view>

#include "core/level/course.hpp"
#include "games/any_game.hpp"

namespace leeway::test {

void check_property(auto property) {
  const rc::detail::TestResult result = rc::detail::checkTestable(property);
  std::ostringstream report;
  rc::detail::printResultMessage(result, report);
  CHECK_MESSAGE(result.is<rc::detail::SuccessResult>(), report.str());
}

/// From `low` to `high`, both included.
int any_between(int low, int high);
std::string_view any_reference_physics();
/// A small level with a floor, pits and scattered blocks.
std::string any_level_text();
/// Such a level, with any free start and either kind of goal.
Course any_course();
/// A small top-down map with walls, often costly ground, and either kind of goal.
Course any_top_down_course();
/// Mostly moves right. It has idle inputs, and several inputs in one frame.
Replay any_replay();
/// Presses and releases of any of these buttons.
Replay any_mashing(Buttons buttons);
/// A user's profile, with values up to the limits.
Profile any_profile();
/// Ledges, pits, enemies and every kind of tile, so far apart that many cannot be finished.
Course any_rugged_course();
/// A small course that suits a profile. A platformer's has every kind of tile, enemy and mover.
AnyGame any_game(const Profile& profile);

}  // namespace leeway::test
