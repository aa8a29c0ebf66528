#include "games/full_platformer.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "core/base/error.hpp"

namespace leeway {

FullPlatformer::FullPlatformer(Course course, Profile profile)
    : course_(std::move(course)),
      profile_(std::move(profile)),
      motion_(*course_.level, std::get<Mechanics>(profile_.rules)),
      enemies_(std::make_shared<const Enemies>(motion_.terrain(), motion_.rules())),
      reach_(measure_reach(motion_.rules())),
      finish_(course_.goal, profile_),
      speed_limit_(sideways_speed_limit(motion_.rules()) + motion_.movers().top_speed()) {
  const Box body = motion_.box_of(motion_.standing_in(course_.start));
  if (body.any_cell([&](Cell cell) { return is_solid(motion_.terrain().at(cell)); })) {
    throw InputError(
        ErrorCode::BadEndpoint,
        fmt::format("the player, at {:g} by {:g} px, does not fit at the start {},{}",
                    profile_.to_px(profile_.body_width), profile_.to_px(profile_.body_height),
                    course_.start.col, course_.start.row));
  }
}

FullPlatformer::State FullPlatformer::start() const {
  const Body body = motion_.standing_in(course_.start);
  return {body, 0, enemies_->start(body.x)};
}

void FullPlatformer::advance(State& state) const {
  const Fixed feet_before = motion_.box_of(state).bottom;
  motion_.advance(state, state.clock);
  state.clock = motion_.movers().after(state.clock);

  const Box body = motion_.box_of(state);
  const Contact contact = enemies_->advance(state.enemies, body, feet_before);
  if (contact.is_fatal || body.top > edge_of(course_.level->height()) + motion_.rules().pit_depth) {
    state.outcome = Outcome::Dead;
  }
  if (state.outcome == Outcome::Dead) return;
  if (contact.stomped_top) motion_.bounce(state, *contact.stomped_top);
  if (finish_.is_reached(state.x, state.y)) state.outcome = Outcome::Goal;
}

bool FullPlatformer::is_jump(const State& state, Action action) const {
  return action == press(Button::Jump) && !state.held.has(Button::Jump) &&
         (motion_.next_jump(state) != JumpKind::None || motion_.rules().jump_buffer > 0);
}

bool FullPlatformer::is_worth_pressing(const State& state, Button button) const {
  switch (button) {
    case Button::Left:
    case Button::Right:
      return state.steering() == 0;
    case Button::Jump:
      if (motion_.next_jump(state) != JumpKind::None) return true;
      // While falling, a press can wait in the buffer, or heighten the bounce off an enemy.
      return state.vy > 0 && (motion_.rules().jump_buffer > 0 ||
                              enemies_->is_close(state.enemies, motion_.box_of(state)));
    case Button::Run:
      return motion_.rules().can_run();
    case Button::Up:
      return !state.held.has(Button::Down) && motion_.has_ladder(state, -1);
    case Button::Down:
      return !state.held.has(Button::Up) && motion_.has_ladder(state, 1);
    case Button::Dash:
      return motion_.can_dash(state);
  }
  return false;
}

std::vector<Fact> FullPlatformer::describe(const State& state) const {
  constexpr std::array footings{"in the air", "on the ground", "on a platform", "on a ladder"};
  return {
      {"x", fmt::format("{:.2f} px", profile_.to_px(state.x))},
      {"y", fmt::format("{:.2f} px", profile_.to_px(state.y))},
      {"vx", fmt::format("{:.2f} px/frame", profile_.to_px(state.vx))},
      {"vy", fmt::format("{:.2f} px/frame", profile_.to_px(state.vy))},
      {"is",
       motion_.is_dashing(state) ? "dashing" : footings.at(std::to_underlying(state.footing))},
      {"holds", buttons_in_words(state.held)},
      {"enemies", fmt::format("{} awake", state.enemies.count)},
  };
}

std::vector<Actor> FullPlatformer::actors(const State& state) const {
  std::vector<Actor> actors;
  motion_.movers().add_actors(state.clock, actors);
  enemies_->add_actors(state.enemies, actors);
  return actors;
}

Gait FullPlatformer::gait(const State& state) const {
  const bool is_airborne = state.footing == Footing::Air && state.coyote_timer == 0;
  const int phase_frames = profile_.frames_per_second / 3;
  const int air_jumps_left = motion_.rules().air_jumps - state.air_jumps_made;
  return {
      .feet = {in_tiles(state.x), in_tiles(motion_.box_of(state).bottom)},
      .speed = in_tiles(state.vx),
      .rise = is_airborne
                  ? in_tiles(motion_.rise_left(state)) + air_jumps_left * reach_.air_jump_height
                  : reach_.jump_height,
      .is_airborne = is_airborne,
      // The enemy that has been awake longest stands for them all.
      .phase =
          1000 * (state.clock / phase_frames % 1000) + state.enemies.slots[0].age / phase_frames,
  };
}

int FullPlatformer::least_frames_to_goal(const State& state) const {
  return course_.level->wraps() ? 0 : finish_.frames_across(state.x, speed_limit_);
}

}  // namespace leeway
