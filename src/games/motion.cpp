#include "games/motion.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace leeway {
namespace {

Fixed toward(Fixed value, Fixed target, Fixed step) {
  return value + std::clamp(target - value, -step, step);
}

void count_down(std::uint8_t& timer) {
  if (timer > 0) --timer;
}

void end_jump(Body& body) {
  body.is_jumping = false;
  body.thrust_timer = 0;
}

void leave_footing(Body& body) {
  body.footing = Footing::Air;
  body.platform = 0;
}

}  // namespace

Motion::Motion(const Level& level, const Mechanics& rules)
    : rules_(rules),
      terrain_(level),
      movers_(terrain_, rules.frames_per_second),
      tiers_(jump_tiers(rules)),
      has_spikes_(std::ranges::contains(level.tiles(), Tile::Spikes)),
      has_void_(std::ranges::contains(level.tiles(), Tile::Void)),
      has_springs_(std::ranges::contains(level.tiles(), Tile::Spring)) {}

Body Motion::standing_in(Cell cell) const {
  Body body{.x = edge_of(cell.col) + one_tile / 2,
            .y = edge_of(cell.row + 1) - rules_.body_height / 2};
  if (terrain_.supports(box_of(body))) {
    body.footing = Footing::Ground;
    body.coyote_timer = rules_.coyote_time;
  }
  return body;
}

void Motion::apply(Body& body, Action action) const {
  if (action.is_press && !body.held.has(action.button)) {
    if (action.button == Button::Jump) body.buffer_timer = rules_.jump_buffer + 1;
    if (action.button == Button::Dash) body.wants_dash = rules_.can_dash();
  }
  body.held.set(action.button, action.is_press);
}

// As one function, the body stays in registers from the first rule to the last.
[[gnu::flatten]] void Motion::advance(Body& body, int clock) const {
  if (rules_.can_dash()) dash(body);
  if (!is_dashing(body)) {
    climb(body);
    jump(body);
    if (body.footing != Footing::Ladder && body.kick_timer == 0) steer(body);
  }
  count_down(body.buffer_timer);
  count_down(body.coyote_timer);
  count_down(body.kick_timer);

  move_sideways(body, clock);
  move_vertically(body, clock);
  if (body.footing == Footing::Air) {
    fall(body);
  } else {
    rest(body);
  }
  if (!movers_.is_empty() && movers_.hazard_touches(box_of(body), movers_.after(clock))) {
    body.outcome = Outcome::Dead;
  }
}

void Motion::dash(Body& body) const {
  const bool was_dashing = is_dashing(body);
  count_down(body.dash_timer);
  if (was_dashing && !is_dashing(body)) {
    body.vx = std::clamp(body.vx, -top_speed(body), top_speed(body));
  }
  if (std::exchange(body.wants_dash, false) && can_dash(body)) {
    body.dash_timer = rules_.dash_time + rules_.dash_rest;
    body.has_dashed = true;
    body.vx = body.steering() * rules_.dash_speed;
    body.vy = 0;
    end_jump(body);
  }
}

bool Motion::can_dash(const Body& body) const {
  return rules_.can_dash() && body.dash_timer == 0 && !body.has_dashed && body.steering() != 0 &&
         body.footing != Footing::Ladder;
}

bool Motion::has_ladder(const Body& body, int direction) const {
  const Fixed feet = box_of(body).bottom;
  return rules_.can_climb() &&
         terrain_.at({tile_of(body.x), tile_of(direction < 0 ? feet - 1 : feet)}) == Tile::Ladder;
}

void Motion::climb(Body& body) const {
  const int direction = body.held.direction(Button::Up, Button::Down);
  if (body.footing != Footing::Ladder) {
    if (direction == 0 || body.is_jumping || !has_ladder(body, direction)) return;
    leave_footing(body);
    body.footing = Footing::Ladder;
  }
  body.vy = direction * rules_.climb_speed;
  body.vx = body.steering() * rules_.climb_speed;
  // Drifting to the ladder's middle lets the body through a hatch no wider than the ladder.
  if (body.steering() == 0 && direction != 0) {
    body.vx = toward(0, edge_of(tile_of(body.x)) + one_tile / 2 - body.x, rules_.climb_speed);
  }
}

Fixed Motion::top_speed(const Body& body) const {
  const bool is_running = rules_.can_run() && body.held.has(Button::Run);
  return or_else(is_running ? rules_.run_speed : rules_.walk_speed, max_speed);
}

void Motion::steer(Body& body) const {
  const int direction = body.steering();
  const Fixed speed = body.vx * direction;
  const Fixed top = top_speed(body);
  if (direction == 0) {
    body.vx = toward(body.vx, 0, body.is_standing() ? rules_.braking : rules_.air_braking);
  } else if (speed < top) {
    const bool is_running = rules_.can_run() && body.held.has(Button::Run);
    Fixed gain = is_running ? rules_.run_acceleration : rules_.walk_acceleration;
    if (!body.is_standing()) gain = scaled(gain, rules_.air_control);
    if (speed < 0) gain = scaled(gain, rules_.turning);
    body.vx = direction * std::min(speed + gain, top);
  } else if (body.is_standing()) {
    body.vx = direction * toward(speed, top, rules_.braking);
  }
  if (std::abs(body.vx) < rules_.stop_speed) body.vx = 0;
}

bool Motion::has_foothold(const Body& body) const {
  if (body.footing != Footing::Ground || rules_.takeoff_lead == 0) {
    return body.footing != Footing::Air;
  }
  Box box = box_of(body);
  const Fixed lead = std::min(scaled(std::abs(body.vx), rules_.takeoff_lead),  //
                              box.right - box.left - 1);
  if (body.vx > 0) box.left += lead;
  if (body.vx < 0) box.right -= lead;
  return terrain_.supports(box);
}

int Motion::wall_side(const Body& body) const {
  const Box box = box_of(body);
  // The level's own sides give no grip.
  const bool wraps = terrain_.level().wraps();
  if ((wraps || box.left > 0) && terrain_.slide(box, -1) == 0) return -1;
  const bool is_at_side = box.right == edge_of(terrain_.level().width());
  return (wraps || !is_at_side) && terrain_.slide(box, 1) == 0 ? 1 : 0;
}

JumpKind Motion::next_jump(const Body& body) const {
  if (body.coyote_timer > 0 || has_foothold(body)) return JumpKind::Ground;
  if (rules_.can_wall_jump() && wall_side(body) != 0) return JumpKind::Wall;
  return body.air_jumps_made < rules_.air_jumps ? JumpKind::Air : JumpKind::None;
}

void Motion::jump(Body& body) const {
  const Fixed jump_speed = tiers_.at(body.tier).jump_speed;
  switch (body.buffer_timer > 0 ? next_jump(body) : JumpKind::None) {
    case JumpKind::Ground:
      launch(body, jump_speed);
      break;
    case JumpKind::Wall:
      body.vx = -wall_side(body) * rules_.wall_kick_speed;
      body.kick_timer = rules_.wall_kick_time;
      launch(body, rules_.wall_jump_speed);
      break;
    case JumpKind::Air:
      ++body.air_jumps_made;
      launch(body, or_else(rules_.air_jump_speed, jump_speed));
      break;
    case JumpKind::None:
      if (body.is_jumping && !body.held.has(Button::Jump)) {
        body.vy = scaled(body.vy, rules_.jump_cut);
        end_jump(body);
      } else if (body.thrust_timer > 0) {
        body.vy = -thrust_speed(rules_, tiers_.at(body.tier), body.thrust_timer);
        --body.thrust_timer;
      }
  }
}

void Motion::launch(Body& body, Fixed speed) const {
  leave_footing(body);
  body.vy = -speed;
  body.is_jumping = true;
  body.coyote_timer = 0;
  body.buffer_timer = 0;
  body.thrust_timer = thrust_frames(rules_, tiers_.at(body.tier), speed);
}

void Motion::bounce(Body& body, Fixed top) const {
  const Box box = box_of(body);
  body.y -= terrain_.headroom(box, std::max(box.bottom - top, 0));
  launch(body, rules_.bounce_speed);
  if (!body.held.has(Button::Jump)) end_jump(body);
  body.air_jumps_made = 0;
  body.has_dashed = false;
}

void Motion::die_on_spikes(Body& body, const Box& swept) const {
  if (has_spikes_ && terrain_.touches_spikes(swept)) body.outcome = Outcome::Dead;
}

void Motion::move_sideways(Body& body, int clock) const {
  Fixed dx = body.vx;
  if (body.footing == Footing::Platform) {
    dx += movers_.box(body.platform, movers_.after(clock)).left -
          movers_.box(body.platform, clock).left;
  }
  const Box box = box_of(body);
  const Fixed moved = terrain_.slide(box, dx);
  die_on_spikes(body, box.swept(moved, 0));
  body.x = terrain_.wrapped(body.x + moved);
  if (moved != dx) body.vx = 0;
  if (!is_dashing(body)) body.vx = scaled(body.vx, rules_.drag);
}

void Motion::move_vertically(Body& body, int clock) const {
  const Box box = box_of(body);
  const bool is_climbing = body.footing == Footing::Ladder;
  Fixed dy = body.vy;
  if (body.footing == Footing::Platform) {
    dy = std::max(movers_.box(body.platform, movers_.after(clock)).top - box.bottom, 0);
  }
  leave_footing(body);
  const Fixed room = dy < 0 ? terrain_.headroom(box, -dy) : terrain_.drop(box, dy + 1, is_climbing);
  const Fixed moved = std::clamp(dy, -room, room);
  die_on_spikes(body, box.swept(0, moved));
  body.y += moved;
  if (moved != dy) body.vy = 0;

  if (dy >= 0 && room <= dy) {
    body.footing = Footing::Ground;
  } else if (is_climbing && has_ladder(body, -1)) {
    body.footing = Footing::Ladder;
  } else if (is_climbing) {
    body.vy = 0;
  }
  if (body.vy >= 0) end_jump(body);
  if (!is_climbing && !movers_.is_empty()) land_on_platform(body, box.bottom, clock);
}

void Motion::land_on_platform(Body& body, Fixed feet_before, int clock) const {
  const Box box = box_of(body);
  const std::optional<Movers::Landing> landing = movers_.landing(box, feet_before, clock);
  if (!landing) return;
  // A platform passes through a body that it would press against a ceiling.
  const Fixed lift = box.bottom - landing->top;
  if (terrain_.headroom(box, lift) < lift) return;
  body.y -= lift;
  body.footing = Footing::Platform;
  body.platform = landing->platform;
}

Fixed Motion::gravity_on(const Body& body) const {
  const JumpTier& tier = tiers_.at(body.tier);
  return body.is_jumping ? tier.jump_gravity : tier.gravity;
}

void Motion::fall(Body& body) const {
  if (is_dashing(body)) return;
  const bool is_sliding =
      rules_.wall_slide_speed > 0 && body.steering() != 0 && wall_side(body) == body.steering();
  body.vy = std::min(scaled(body.vy, rules_.vertical_drag) + gravity_on(body),
                     is_sliding ? rules_.wall_slide_speed : rules_.max_fall_speed);
  if (body.vy >= 0 && body.thrust_timer == 0) end_jump(body);
}

void Motion::rest(Body& body) const {
  end_jump(body);
  body.vy = 0;
  body.coyote_timer = rules_.coyote_time;
  body.air_jumps_made = 0;
  body.kick_timer = 0;
  body.has_dashed = false;
  body.tier = 0;
  const bool is_on_ground = body.footing == Footing::Ground;
  if (is_on_ground && has_void_ && terrain_.stands_on(box_of(body), Tile::Void)) {
    body.outcome = Outcome::Dead;
  }
  if (is_on_ground && has_springs_ && terrain_.stands_on(box_of(body), Tile::Spring)) {
    // A spring throws every body alike, whatever its speed and its buttons.
    leave_footing(body);
    body.vy = -rules_.spring_speed;
    body.coyote_timer = 0;
    body.buffer_timer = 0;
    body.dash_timer = 0;
    return;
  }
  for (std::size_t tier = 1; tier < tiers_.size(); ++tier) {
    const Fixed from_speed = tiers_.at(tier).from_speed;
    if (from_speed > 0 && std::abs(body.vx) >= from_speed) body.tier = tier;
  }
}

double Motion::rise_left(const Body& body) const {
  if (body.thrust_timer > 0) {
    const double frames = body.thrust_timer;
    return tiers_.at(body.tier).jump_speed * frames * (frames + 1) / 2 / rules_.jump_thrust;
  }
  // Over the whole rise, drag acts like two thirds of what it takes at first.
  const double speed = std::max(-body.vy, 0);
  const double drag = speed * (whole_factor - rules_.vertical_drag) / whole_factor * 2 / 3;
  return speed * speed / (2 * (gravity_on(body) + drag)) + speed / 2;
}

}  // namespace leeway
