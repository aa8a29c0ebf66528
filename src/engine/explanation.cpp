#include "engine/explanation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "analysis/planning/obstacle.hpp"
#include "core/base/text.hpp"
#include "games/playthrough.hpp"

namespace leeway {
namespace {

std::string reason_for(const Plan& plan, const Setup& setup) {
  const std::string steps = counted(plan.step_frames, "frame");
  switch (plan.verdict) {
    case Verdict::WalledOff:
      return "solid tiles wall the goal off from the start";
    case Verdict::BeyondReach:
      return "even the best jumps and bounces cannot get to the goal";
    case Verdict::Unreachable:
      return "the goal is out of reach, whatever is pressed and whenever";
    case Verdict::NeedsFinerSteps:
      return fmt::format(
          "a route exists, but it needs finer timing than one input every {}; try a lower "
          "frame_skip",
          steps);
    case Verdict::StepsExhausted:
      if (plan.step_frames == 1) return "one input a frame finds no route; several at once might";
      return fmt::format("deciding once every {} finds no route; a lower frame_skip might", steps);
    case Verdict::PlacesExhausted:
      return "the search ran out of new places; a lower min_distance or, for MCTS, a higher "
             "visit_limit might find a route";
    case Verdict::OutOfExpansions:
      return fmt::format("the search gave up at its max_nodes, after {}",
                         counted(plan.expanded, "node"));
    case Verdict::OutOfBudget:
      return fmt::format("the search used up its budget of {}",
                         counted(setup.limits.budget, "simulated frame"));
    case Verdict::OutOfNodes:
      return fmt::format("the search reached its limit of {}",
                         counted(setup.limits.nodes, "stored node"));
    case Verdict::Solved:
      break;
  }
  return "";
}

Json assumptions_of(const Setup& setup) {
  Json assumptions = Json::array();
  const Goal& goal = setup.course.goal;
  if (setup.is_start_guessed) {
    assumptions.push_back(fmt::format("the start, {}, is a guess", cell_text(setup.course.start)));
  }
  if (setup.is_goal_guessed) {
    assumptions.push_back(
        fmt::format("the goal, {}{}, is a guess", goal.row ? "" : "column ", goal_text(goal)));
  }
  for (const std::string& note : unmodelled_in(setup)) assumptions.push_back(note);
  return assumptions;
}

Cell nearest_cell(const Plan& plan, const Setup& setup) {
  return std::visit(
      [&](const auto& game) { return cell_of(game, trace(game, plan.inputs, plan.frames).back()); },
      setup.game());
}

/// Each run of cells in a row is [row, first column, last column].
Json area_json(const Area& area, const Level& level) {
  if (area.is_empty()) return nullptr;
  Json runs = Json::array();
  int tiles = 0;
  Cell least{level.width(), level.height()};
  Cell most{0, 0};
  for (int row = 0; row < level.height(); ++row) {
    for (int col = 0; col < level.width(); ++col) {
      if (area.at({col, row}) == Presence::None) continue;
      if (area.at({col - 1, row}) == Presence::None) runs.push_back({row, col, col});
      runs.back()[2] = col;
      ++tiles;
      least = {std::min(least.col, col), std::min(least.row, row)};
      most = {std::max(most.col, col), std::max(most.row, row)};
    }
  }
  return {{"tiles", tiles}, {"from", cell_json(least)}, {"to", cell_json(most)}, {"runs", runs}};
}

std::string shortfall_text(const Obstacle& obstacle, int tile_px) {
  const auto amount = [&](double tiles, std::string_view how) {
    if (tiles * tile_px < 1) return fmt::format("under 1 px too {}", how);
    return fmt::format("{:.1f} tiles ({:.0f} px) too {}", tiles, tiles * tile_px, how);
  };
  if (obstacle.too_high > 0 && obstacle.too_far > 0) {
    return amount(obstacle.too_high, "high") + " and " + amount(obstacle.too_far, "far");
  }
  if (obstacle.too_high > 0) return amount(obstacle.too_high, "high");
  if (obstacle.too_far > 0) return amount(obstacle.too_far, "far");
  return "within reach, so timing or something in the way stopped the search";
}

Json obstacle_json(const std::optional<Obstacle>& obstacle, int tile_px) {
  if (!obstacle) return nullptr;
  const auto in_px = [&](double tiles) { return std::round(tiles * tile_px * 100) / 100; };
  return {{"from", cell_json(obstacle->from)},
          {"to", cell_json(obstacle->to)},
          {"too_high_px", in_px(obstacle->too_high)},
          {"too_far_px", in_px(obstacle->too_far)},
          {"shortfall", shortfall_text(*obstacle, tile_px)}};
}

}  // namespace

Json explain_failure(const Plan& plan, const Setup& setup) {
  // Behind a solid wall, no jump is to blame.
  const std::optional<Obstacle> obstacle =
      plan.verdict == Verdict::WalledOff ? std::nullopt
                                         : find_obstacle(setup.course, setup.profile, plan.area);
  Json nearest = obstacle ? cell_json(obstacle->from) : Json();
  if (plan.expanded > 0) nearest = cell_json(nearest_cell(plan, setup));
  return {
      {"reason", reason_for(plan, setup)},
      {"nearest", nearest},
      {"reached", area_json(plan.area, *setup.course.level)},
      {"blocking_jump", obstacle_json(obstacle, setup.profile.tile_px)},
      {"assumptions", assumptions_of(setup)},
  };
}

}  // namespace leeway
