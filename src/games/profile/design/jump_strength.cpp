#include "games/profile/design/jump_strength.hpp"

#include "games/profile/design/draft.hpp"
#include "games/profile/profile_file.hpp"

namespace leeway {

Profile with_jump_strength(Profile profile, double strength) {
  Draft draft(profile);
  draft.scale({&Mechanics::jump_speed, &Mechanics::medium_jump_speed, &Mechanics::fast_jump_speed,
               &Mechanics::air_jump_speed, &Mechanics::wall_jump_speed},
              strength);
  // Thrust must fade as fast as before, since springs and bounces share it.
  draft.scale({&Mechanics::jump_thrust}, strength);
  profile.values = draft.values();
  return read_profile(*profile_file_json(profile));
}

}  // namespace leeway
