#pragma once

#include "view/painter.hpp"
#include "view/shown_search.hpp"

namespace leeway {

/// The visit grid, and over it the branches, each as thick as it has been visited.
void draw_mcts(Painter& painter, const ShownSearch& search, const SearchMoment& moment);

/// The nodes, and the paths that the local planner found between them.
void draw_rrt(Painter& painter, const ShownSearch& search, const SearchMoment& moment);

/// The place that RRT is reaching for, if it is RRT, and the line to it from the nearest node.
void draw_sample(Painter& painter, const ShownSearch& search, const SearchMoment& moment);

}  // namespace leeway
