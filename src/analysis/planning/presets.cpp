#include "analysis/planning/presets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <ranges>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "games/reach.hpp"

namespace leeway {
namespace {

constexpr std::array presets{
    Preset{"fastest", "Fastest",
           "A fast route. Without momentum and enemies, the quickest that its steps allow.",
           PresetGroup::Own},
    Preset{"forgiving", "Forgiving",
           "The route that a player with the given timing error is most likely to finish.",
           PresetGroup::Own},
    Preset{"calm", "Calm",
           "Few, well-spaced presses, as COMB2 asks, found quickly on whole levels.",
           PresetGroup::Own},
    Preset{"people", "The way people go",
           "A* weighted by a heat map of plays, after Williamson and Tubb.", PresetGroup::Own},
    Preset{"any", "Any route", "The quickest verdict, however clumsy the route.", PresetGroup::Own},
    Preset{"breadth-first", "Breadth-first", "Takes the node with the fewest steps from the start.",
           PresetGroup::Classroom},
    Preset{"uniform-cost", "Uniform cost", "Takes the node with the least cost so far, g.",
           PresetGroup::Classroom},
    Preset{"astar", "A*", "Takes the node with the least g + h, with an admissible h.",
           PresetGroup::Classroom},
    Preset{"weighted-astar", "Weighted A*", "A* with h counted twice.", PresetGroup::Classroom},
    Preset{"greedy", "Greedy", "Takes the node that seems nearest to the goal, by h alone.",
           PresetGroup::Classroom},
    Preset{"comb2", "Fewer presses (COMB2)",
           "The thesis's best mix: NOM 0.5, ACM 4, and CAM 8 within 36 frames."},
    Preset{"comb1", "Long holds (COMB1)",
           "The thesis's strongest mix: NOM 0.1, ACM 8, and PCAM 8 over 42 frames."},
    Preset{"plain", "Plain A*", "The thesis's baseline: A* with no modifiers."},
    Preset{"nom-0.25", "Still hands (NOM 0.25)", "A step without an input costs a quarter."},
    Preset{"nom-0.1", "Stiller hands (NOM 0.1)", "A step without an input costs a tenth."},
    Preset{"acm-8", "Costly presses (ACM 8)", "A step with an input costs 8 times as much."},
    Preset{"acm-16", "Costlier presses (ACM 16)", "A step with an input costs 16 times as much."},
    Preset{"cam-30-8", "Spaced presses (CAM 30-8)",
           "An input within 30 frames of the last costs 8 times as much."},
    Preset{"cam-36-8", "Well-spaced presses (CAM 36-8)",
           "An input within 36 frames of the last costs 8 times as much."},
    Preset{"pcam-36-8", "Eased presses (PCAM 36-8)",
           "An input costs up to 8 times as much, fading over 36 frames since the last."},
    Preset{"pcam-42-8", "Well-eased presses (PCAM 42-8)",
           "An input costs up to 8 times as much, fading over 42 frames since the last."},
    Preset{"astar-2", "A* by place (A*₂)", "A* that visits each place once.",
           PresetGroup::Tremblay},
    Preset{"astar-3", "A* by place and time (A*₃)",
           "A* that visits each place once at each moment, and so can wait.",
           PresetGroup::Tremblay},
    Preset{"mcts", "MCTS",
           "Monte-Carlo tree search: grows the branches that have led nearest to the goal. It "
           "depends on the seed.",
           PresetGroup::Tremblay},
    Preset{"rrt-astar", "RRT with A*",
           "A random tree that reaches for random places by short A* searches. It depends on the "
           "seed.",
           PresetGroup::Tremblay},
    Preset{"rrt-mcts", "RRT with MCTS",
           "A random tree that reaches for random places by short runs of MCTS. It depends on the "
           "seed.",
           PresetGroup::Tremblay},
};

constexpr auto admissible = static_cast<double>(Estimate::Admissible);

ParameterValues comb2_values() {
  return {{"nom", 0.5}, {"acm", 4}, {"cam", 8}, {"cam_window", 36}};
}

/// A search that follows the cost-to-go table. A top-down map is small enough to do without.
ParameterValues guided(const Profile& profile, double weight, double crowding) {
  if (profile.is_top_down()) return {{"heuristic", admissible}};
  return {{"heuristic", static_cast<double>(Estimate::Table)},
          {"weight", weight},
          {"crowding", crowding}};
}

/// Under COMB2 a hurried input costs 32 steps. The weight makes a few tiles of progress
/// worth one, or the search would try every cheaper thing in the level before it paid.
double calm_weight(const Profile& profile) {
  const Reach reach = reach_of(profile);
  // Where a jump takes two presses, each gains less ground.
  const double tiles_an_input = reach.air_jump_height > 0 ? 4 : 7;
  const double tiles_a_step = reach.top_speed * profile.step_frames;
  return std::clamp(std::round(32 * tiles_a_step / tiles_an_input), 2.0, 30.0);
}

/// Without momentum the table's jumps are close to real ones, so it can price their inputs itself,
/// and needs little weight. It then sees that a hard climb to a flat roof pays.
ParameterValues calm_guidance(const Profile& profile) {
  if (profile.has_mechanics() || profile.is_top_down()) {
    return guided(profile, calm_weight(profile), 4);
  }
  ParameterValues values = guided(profile, 1.4, 4);
  values["jump_price"] = 100;
  return values;
}

std::optional<ParameterValues> tremblay_values(std::string_view name) {
  SearchChoice choice;
  if (name == "astar-2" || name == "astar-3") {
    choice.set("merge", "position");
    choice.set("dimensions", name.substr(name.size() - 1));
  } else if (name == "mcts") {
    choice.set("algorithm", "mcts");
  } else if (name == "rrt-astar" || name == "rrt-mcts") {
    choice.set("algorithm", "rrt");
    choice.set("local_planner", name.substr(name.find('-') + 1));
    if (name == "rrt-mcts") choice.set("local_nodes", "100");
  } else {
    return std::nullopt;
  }
  choice.set("max_nodes", "200000");
  return choice.changes;
}

/// Reads a name that spells out one modifier, such as "nom-0.25" or "cam-36-8".
std::optional<ParameterValues> single_modifier_values(std::string_view name) {
  std::vector<std::string> parts;
  for (const auto part : std::views::split(name, '-')) parts.emplace_back(std::string_view(part));
  SearchChoice choice;
  if (parts.size() == 3 && (parts[0] == "cam" || parts[0] == "pcam")) {
    choice.set(parts[0] + "_window", parts[1]);
  } else if (parts.size() != 2 || (parts[0] != "nom" && parts[0] != "acm")) {
    return std::nullopt;
  }
  choice.set(parts.front(), parts.back());
  return choice.changes;
}

}  // namespace

std::span<const Preset> listed_presets() {
  return presets;
}

ParameterValues preset_values(std::string_view name, const Profile& profile) {
  if (name == "fastest" && profile.has_mechanics()) {
    ParameterValues values = guided(profile, 1.03, profile.step_frames / 32.0);
    // Of two ways that are as quick, it takes the one with fewer inputs.
    values["acm"] = (100 + profile.step_frames) / 100.0;
    return values;
  }
  if (name == "any") {
    ParameterValues values = guided(profile, 3, profile.step_frames / 4.0);
    values["sprint"] = 6;
    return values;
  }
  if (name == "calm") {
    ParameterValues values = calm_guidance(profile);
    if (!profile.is_top_down()) values["long_way"] = 400;
    values.merge(comb2_values());
    return values;
  }
  if (name == "people") {
    ParameterValues values = guided(profile, 1.3, profile.step_frames / 16.0);
    values["heat_weight"] = 80;
    // One warm tile is as cheap as another, so a hop or a turn must cost something.
    values["acm"] = 1.5;
    return values;
  }
  if (name == "forgiving") return {{"algorithm", static_cast<double>(Algorithm::Swarm)}};
  if (name == "plain") return {};
  if (name == "fastest") return {{"heuristic", admissible}, {"prune", 1}};
  if (name == "astar") return {{"heuristic", admissible}};
  if (name == "weighted-astar") return {{"heuristic", admissible}, {"weight", 2}};
  if (name == "greedy" || name == "uniform-cost" || name == "breadth-first") {
    SearchChoice choice{.changes = {{"heuristic", admissible}}};
    choice.set("algorithm", name);
    return choice.changes;
  }
  if (name == "comb1") return {{"nom", 0.1}, {"acm", 8}, {"pcam", 8}, {"pcam_window", 42}};
  if (name == "comb2") return comb2_values();
  if (const auto values = tremblay_values(name)) return *values;
  if (const auto values = single_modifier_values(name)) return *values;
  throw InputError(
      ErrorCode::UnknownName,
      fmt::format(
          "there is no search {}; use fastest, forgiving, calm, people, any, breadth-first, "
          "uniform-cost, astar, weighted-astar, greedy, astar-2, astar-3, mcts, rrt-astar, "
          "rrt-mcts, "
          "plain, comb1, "
          "comb2, or one modifier, as in nom-0.25, acm-8, cam-36-8 or pcam-42-8",
          in_quotes(name)));
}

std::optional<int> preset_revision(std::string_view name) {
  for (const Preset& preset : presets) {
    if (preset.name == name && preset.group == PresetGroup::Own) return 1;
  }
  return std::nullopt;
}

std::string_view preset_label(std::string_view name) {
  for (const Preset& preset : presets) {
    if (preset.name == name) return preset.label;
  }
  return name;
}

}  // namespace leeway
