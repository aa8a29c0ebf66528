#pragma once

// Changes to a draft that each alter one thing about how it plays, and keep the others.

#include "games/profile/design/draft.hpp"

namespace leeway {

/// In tiles and seconds, for a running jump.
struct JumpShape {
  double height = 0;
  double apex_time = 0;
};

JumpShape jump_shape_of(const Draft& draft);
void fit_jump(Draft& draft, JumpShape wanted);

/// In tiles a second.
double top_speed_of(const Draft& draft);
void fit_top_speed(Draft& draft, double wanted);

/// In seconds.
double run_up_of(const Draft& draft);
void fit_run_up(Draft& draft, double wanted);

void fit_tick_rate(Draft& draft, double frames_per_second);

bool has_short_hops(const Draft& draft);
void fit_short_hops(Draft& draft, bool is_wanted);
void fit_wall_jump(Draft& draft, bool is_wanted);
void fit_dash(Draft& draft, bool is_wanted);

}  // namespace leeway
