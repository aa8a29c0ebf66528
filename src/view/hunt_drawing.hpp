#pragma once

#include "analysis/playback/hunt.hpp"
#include "view/painter.hpp"

namespace leeway {

/// The fog, the way walked, the coin and the hunter, as they were at a frame. A spectator also sees
/// where the coin lies hidden.
void draw_hunt(Painter& painter, const Hunt& hunt, double frame, bool is_spectator);

}  // namespace leeway
