#include "labs/agents/headway.hpp"

#include <algorithm>
#include <cmath>

namespace leeway {
namespace {

constexpr int attempt_seconds = 200;
/// Long enough to wait for a plant, or to go back for a mushroom.
constexpr int stall_seconds = 8;
constexpr double least_gain_tiles = 0.25;

constexpr double whole_way_points = 1000;
constexpr double win_points = 1000;
constexpr double survival_points = 100;
/// So that a power-up is worth the seconds that it takes to fetch.
constexpr double size_points = 200;
constexpr double second_points = 8;

}  // namespace

int frames_in(double seconds, const Profile& profile) {
  return std::max(static_cast<int>(std::round(seconds * profile.frames_per_second)), 1);
}

Headway::Headway(const GuidedGame& course)
    : whole_tiles_(std::max(course.tiles_left(course.game.start()), 1.0)),
      least_tiles_left_(whole_tiles_) {}

void Headway::note_frame(const GuidedGame& course, const AnyState& state) {
  ++frames_;
  if (const double left = course.tiles_left(state); left < least_tiles_left_ - least_gain_tiles) {
    least_tiles_left_ = left;
    gained_at_ = frames_;
  }
  const int second = course.game.profile().frames_per_second;
  is_over_ = state.outcome != Outcome::Playing || frames_ >= attempt_seconds * second ||
             frames_ - gained_at_ >= stall_seconds * second;
}

double Headway::fitness(const AnyGame& game, const AnyState& last) const {
  if (last.outcome != Outcome::Goal) {
    return whole_way_points * (1 - least_tiles_left_ / whole_tiles_) +
           (last.outcome == Outcome::Dead ? 0 : survival_points);
  }
  const double seconds = static_cast<double>(frames_) / game.profile().frames_per_second;
  return whole_way_points + survival_points + win_points + size_points * game.posture(last).power +
         second_points * (attempt_seconds - seconds);
}

}  // namespace leeway
