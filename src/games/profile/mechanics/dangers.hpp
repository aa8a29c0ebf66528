#pragma once

#include "games/profile/mechanics/mechanic.hpp"

namespace leeway {

/// The constants of pits and enemies. The game judges both once the body has moved.
struct Dangers : Mechanic {
  struct Constants {
    Fixed pit_depth = 0;

    int enemies = 0;
    Fixed view_width = 0;
    Fixed bounce_speed = 0;
    Fixed enemy_width = 0;
    Fixed enemy_height = 0;
    Fixed shelled_height = 0;
    Fixed enemy_speed = 0;
    Fixed enemy_gravity = 0;
    Factor enemy_drag = 0;
    Fixed hop_speed = 0;
    Fixed hop_gravity = 0;
    Factor hop_drag = 0;
    Fixed shot_speed = 0;
    int shot_interval = 0;
    Fixed plant_height = 0;
    Fixed plant_speed = 0;
    int plant_wait = 0;
    Fixed plant_shyness = 0;
  };

  template <class M>
  static constexpr std::array keys{
      MechanicKey{"pit_depth", &M::pit_depth, Dimension::Length, 0, 0, 4,
                  "How far under the level the player's head may sink before the fall is fatal."},
      MechanicKey{"enemies", &M::enemies, Dimension::Flag, 1, 0, 1,
                  "False leaves every enemy out."},
      length("view_width", &M::view_width, 256, 256,
             "Enemies wake as a view this wide nears them."),
      speed("bounce_speed", &M::bounce_speed, 4.5, "The upward speed after a stomp."),
      length("enemy_width", &M::enemy_width, 12, 1, "The width of every enemy, plant and shot."),
      length("enemy_height", &M::enemy_height, 12, 1, "The height of most enemies, and of shots."),
      length("shelled_height", &M::shelled_height, 18, 4, "The height of shelled enemies."),
      speed("enemy_speed", &M::enemy_speed, 0.5, "How fast enemies walk."),
      rate("enemy_gravity", &M::enemy_gravity, 0.25, "Gravity for enemies.", least),
      ratio("enemy_drag", &M::enemy_drag, 0.94, "Multiplies their vertical speed before gravity."),
      speed("hop_speed", &M::hop_speed, 3, "A winged enemy's upward speed as it lands."),
      rate("hop_gravity", &M::hop_gravity, 0.11, "Gravity for winged enemies.", least),
      ratio("hop_drag", &M::hop_drag, 1, "Multiplies their vertical speed before gravity."),
      speed("shot_speed", &M::shot_speed, 1.5, "How fast a cannon's shot flies.", least),
      MechanicKey{"shot_interval", &M::shot_interval, Dimension::Frames, 200, 2, 10'000,
                  "The time between a cannon's shots."},
      length("plant_height", &M::plant_height, 20, 4, "How far a plant rises from its pipe."),
      speed("plant_speed", &M::plant_speed, 0.5, "How fast it rises and sinks.", least),
      MechanicKey{"plant_wait", &M::plant_wait, Dimension::Frames, 64, 1, 10'000,
                  "How long it waits, both in and out."},
      length("plant_shyness", &M::plant_shyness, 28, 16,
             "It stays in while the player is this near."),
  };

  static void declare(const Constants& rules, Profile& profile) {
    profile.facts.has_enemies = rules.enemies != 0;
  }
};

}  // namespace leeway
