#pragma once

#include "view/painter.hpp"
#include "view/shown_route.hpp"

namespace leeway {

/// The start and the goal.
void draw_markers(Painter& painter, const Markers& markers);

/// The visible routes, with their inputs, ghosts and players.
void draw_routes(Painter& painter, const RouteSlots& routes, const Shot& shot);
void draw_routes_on_minimap(Painter& painter, const RouteSlots& routes, const Shot& shot);

}  // namespace leeway
