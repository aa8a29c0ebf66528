#pragma once

#include "view/painter.hpp"
#include "view/shown_search.hpp"

namespace leeway {

/// The open and closed sets. A few nodes are drawn singly with their tree, and many as a density
/// map, so zooming in turns one into the other.
void draw_searched_nodes(Painter& painter, const ShownSearch& search, const SearchMoment& moment);

/// The best route so far, the current node with its children, and the picked node with its path.
void draw_search_focus(Painter& painter, const ShownSearch& search, const SearchMoment& moment);

void draw_search_on_minimap(Painter& painter, const ShownSearch& search,
                            const SearchMoment& moment);

}  // namespace leeway
