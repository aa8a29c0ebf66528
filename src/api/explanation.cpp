#include "api/explanation.hpp"

#include <format>

#include "base/text.hpp"
#include "game/playthrough.hpp"

namespace leeway {
namespace {

std::string reason_for(const Plan& plan, const Setup& setup) {
  const std::string steps = counted(plan.step_frames, "frame");
  switch (plan.verdict) {
    case Verdict::WalledOff:
      return "solid tiles wall the goal off from the start";
    case Verdict::Unreachable:
      return "the goal is out of reach, whatever is pressed and whenever";
    case Verdict::NeedsFinerSteps:
      return std::format(
          "a route exists, but it needs finer timing than one input every {}; try a lower "
          "frame_skip",
          steps);
    case Verdict::StepsExhausted:
      if (plan.step_frames == 1) return "one input a frame finds no route; several at once might";
      return std::format("deciding once every {} finds no route; a lower frame_skip might", steps);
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
  for (const std::string& note : unmodelled_in(setup)) assumptions.push_back(note);
  return assumptions;
}

Cell nearest_cell(const Plan& plan, const Setup& setup) {
  return std::visit(
      [&](const auto& game) { return cell_of(game, trace(game, plan.inputs, plan.frames).back()); },
      setup.game());
}

}  // namespace

Json explain_failure(const Plan& plan, const Setup& setup) {
  return {
      {"reason", reason_for(plan, setup)},
      {"nearest", plan.expanded > 0 ? cell_json(nearest_cell(plan, setup)) : Json()},
      {"assumptions", assumptions_of(setup)},
  };
}

}  // namespace leeway
