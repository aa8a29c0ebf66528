#pragma once

#include "games/profile/mechanics/mechanic.hpp"

namespace leeway {

/// The units and the body. It comes first, since the other keys' units depend on it.
struct Basics : Mechanic {
  struct Constants {
    int tile_size = 0;
    int frames_per_second = 0;
    int step_frames = 0;
    Fixed body_width = 0;
    Fixed body_height = 0;
  };

  template <class M>
  static constexpr std::array keys{
      MechanicKey{"tile_size", &M::tile_size, Dimension::Count, 16, 4, 512, "Pixels to a tile."},
      MechanicKey{"frames_per_second", &M::frames_per_second, Dimension::Count, 60, 10, 240,
                  "Simulated frames in a second."},
      MechanicKey{"step_frames", &M::step_frames, Dimension::Frames, 6, 1, 60,
                  "The time between two of a search's decisions."},
      length("body_width", &M::body_width, 12, 4, "The player's width."),
      length("body_height", &M::body_height, 14, 4, "The player's height."),
  };
};

}  // namespace leeway
