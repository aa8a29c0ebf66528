#pragma once

// How the player moves among tiles and movers. docs/physics.md states the rules frame by frame.

#include <array>
#include <cstdint>

#include "games/body.hpp"
#include "games/jump_rules.hpp"
#include "games/movers.hpp"
#include "games/terrain.hpp"

namespace leeway {

enum class JumpKind : std::uint8_t { None, Ground, Wall, Air };

class Motion {
 public:
  /// The level must outlive the motion.
  Motion(const Level& level, const Mechanics& rules);

  [[nodiscard]] const Mechanics& rules() const { return rules_; }
  [[nodiscard]] const Terrain& terrain() const { return terrain_; }
  [[nodiscard]] const Movers& movers() const { return movers_; }

  [[nodiscard]] Box box_of(const Body& body) const {
    const Fixed half_height = rules_.body_height / 2;
    return Box::standing(body.x, body.y + half_height, rules_.body_width, 2 * half_height);
  }

  /// At rest in the middle of a cell, with its feet on the cell's bottom edge.
  [[nodiscard]] Body standing_in(Cell cell) const;

  void apply(Body& body, Action action) const;

  /// Simulates the frame after `clock`. Spikes and hazards kill; pits and the goal are not judged.
  void advance(Body& body, int clock) const;

  /// Throws the body upward from an enemy whose top is at `top`.
  void bounce(Body& body, Fixed top) const;

  /// What pressing jump would do now.
  [[nodiscard]] JumpKind next_jump(const Body& body) const;
  [[nodiscard]] bool can_dash(const Body& body) const;
  [[nodiscard]] bool is_dashing(const Body& body) const {
    return body.dash_timer > rules_.dash_rest;
  }
  /// Whether a ladder leads up (-1) or down (1) from here.
  [[nodiscard]] bool has_ladder(const Body& body, int direction) const;
  /// Roughly how much further the body rises, if nothing stops it and it does not jump again.
  [[nodiscard]] double rise_left(const Body& body) const;

 private:
  void dash(Body& body) const;
  void climb(Body& body) const;
  void steer(Body& body) const;
  void jump(Body& body) const;
  void launch(Body& body, Fixed speed) const;
  void move_sideways(Body& body, int clock) const;
  void move_vertically(Body& body, int clock) const;
  void land_on_platform(Body& body, Fixed feet_before, int clock) const;
  void fall(Body& body) const;
  void rest(Body& body) const;
  void die_on_spikes(Body& body, const Box& swept) const;

  [[nodiscard]] Fixed top_speed(const Body& body) const;
  [[nodiscard]] Fixed gravity_on(const Body& body) const;
  [[nodiscard]] bool has_foothold(const Body& body) const;
  /// -1 or 1 for a wall that the body touches on its left or right, and otherwise 0.
  [[nodiscard]] int wall_side(const Body& body) const;

  Mechanics rules_;
  Terrain terrain_;
  Movers movers_;
  std::array<JumpTier, 3> tiers_;
  bool has_spikes_;
  bool has_void_;
  bool has_springs_;
};

}  // namespace leeway
