#include "api/explanation.hpp"

#include <format>

#include "base/text.hpp"
#include "game/playthrough.hpp"

namespace leeway {
namespace {

std::string reason_for(Verdict verdict, const Setup& setup, const SearchSettings& settings) {
  const std::string steps = counted(settings.step_frames, "frame");
  switch (verdict) {
    case Verdict::WalledOff:
      return "solid tiles wall the goal off from the start";
    case Verdict::Unreachable:
      return "no inputs at any frames reach the goal";
    case Verdict::NeedsFinerSteps:
      return std::format(
          "a route exists, but it needs finer timing than one input every {}; try a lower "
          "frame_skip",
          steps);
    case Verdict::StepsExhausted:
      return std::format("no route has just one input every {}, but finer timing might find one",
                         steps);
    case Verdict::OutOfBudget:
      return std::format("the search used up its budget of {}",
                         counted(setup.limits.budget, "simulated frame"));
    case Verdict::OutOfNodes:
      return std::format("the search reached its limit of {}",
                         counted(setup.limits.nodes, "stored node"));
    case Verdict::Solved:
      break;
  }
  return "";
}

Json assumptions_of(const Setup& setup) {
  Json assumptions = Json::array();
  if (setup.is_start_guessed) {
    assumptions.push_back(std::format("the start, {}, is a guess", cell_text(setup.course.start)));
  }
  if (setup.is_goal_guessed) {
    assumptions.push_back(
        std::format("the goal, column {}, is a guess", goal_text(setup.course.goal)));
  }
  for (const std::string& note : setup.file.unmodelled) assumptions.push_back(note);
  return assumptions;
}

Cell nearest_cell(const Plan& plan, const Setup& setup) {
  const Platformer game = setup.game();
  const Platformer::State last = trace(game, plan.inputs, plan.frames).back();
  return {.col = tile_of(last.x), .row = tile_of(last.y)};
}

}  // namespace

Json explain_failure(const Plan& plan, const Setup& setup, const SearchSettings& settings) {
  return {
      {"reason", reason_for(plan.verdict, setup, settings)},
      {"nearest", plan.expanded > 0 ? cell_json(nearest_cell(plan, setup)) : Json()},
      {"assumptions", assumptions_of(setup)},
  };
}

}  // namespace leeway
