#include "planning/search_settings.hpp"

#include <array>

#include "planning/presets.hpp"

namespace leeway {
namespace {

using Kind = Parameter::Kind;

// Each in the order of its enumeration.
constexpr std::array<std::string_view, 5> algorithm_names{"astar", "uniform-cost", "breadth-first",
                                                          "greedy", "swarm"};
constexpr std::array<std::string_view, 4> tie_names{"lower-h", "higher-h", "older", "newer"};
constexpr std::array<std::string_view, 2> merge_names{"state", "tile"};
constexpr std::array<std::string_view, 2> target_names{"cost", "heuristic"};
constexpr std::array<std::string_view, 5> estimate_names{"straight-line", "admissible", "manhattan",
                                                         "zero", "table"};

// The upper limits keep every sum of costs far inside 64 bits.
constexpr Parameter multiplier(std::string_view key, std::string_view label,
                               std::string_view help) {
  return {.key = key,
          .label = label,
          .min = 0.01,
          .max = 100,
          .default_value = 1,
          .unit = "times",
          .help = help};
}

constexpr Parameter frame_count(std::string_view key, std::string_view label, double default_value,
                                double max, std::string_view help) {
  return {.key = key,
          .label = label,
          .kind = Kind::Integer,
          .min = 1,
          .max = max,
          .default_value = default_value,
          .unit = "frames",
          .help = help};
}

constexpr Parameter choice(std::string_view key, std::string_view label,
                           std::span<const std::string_view> choices, std::string_view help) {
  return {.key = key, .label = label, .kind = Kind::Choice, .choices = choices, .help = help};
}

constexpr std::array parameters{
    choice("algorithm", "Algorithm", algorithm_names,
           "What the open list is ordered by: g + h, g, the number of steps, h, or the risk to a "
           "swarm of noisy followers."),
    Parameter{.key = "haste",
              .label = "Haste",
              .min = 0.1,
              .max = 100,
              .default_value = 2,
              .unit = "% a second",
              .help = "Trades safety for time in the forgiving search: roughly, the share of its "
                      "finishes that it gives up to save a second."},
    choice(
        "heuristic", "Heuristic", estimate_names,
        "The estimate h of the time left. The admissible one is the game's own lower bound, "
        "and never overestimates; a distance over the run speed may, and so may the table, which "
        "knows the way round walls and gaps."),
    Parameter{.key = "weight",
              .label = "Weight",
              .max = 30,
              .default_value = 1,
              .unit = "times",
              .help = "Multiplies h. Above 1, A* usually ends sooner but may miss the best route."},
    choice("ties", "Ties go to", tie_names,
           "Which node goes first when f is equal. If h is equal too, the older does."),
    frame_count("frame_skip", "Step length", 6, 60,
                "Frame skip: the frames between two decisions. Shorter steps allow finer timing "
                "and take far more work."),
    choice("merge", "Twins share a", merge_names,
           "When two nodes count as the same: only with equal states, or whenever they are in one "
           "tile."),
    Parameter{.key = "crowding",
              .label = "Crowding",
              .max = 100,
              .unit = "frames",
              .help =
                  "Added to h for a node already expanded in the same tile at a like speed, and "
                  "more for each further one, so that the search tries different things before "
                  "similar ones."},
    multiplier("nom", "No input",
               "NOM: multiplies a step that makes no input. Below 1 it rewards keeping still "
               "hands."),
    multiplier("acm", "Any input", "ACM: multiplies a step that presses or releases a button."),
    multiplier("cam", "Quick input",
               "CAM: multiplies an input that follows the previous one within its window."),
    frame_count("cam_window", "Quick means within", 36, 600,
                "The longest gap between two inputs to which CAM applies."),
    multiplier("pcam", "Quick input, fading",
               "PCAM: like CAM, but fades to 1 as the gap nears the end of its window."),
    frame_count("pcam_window", "Fades over", 42, 600, "The gap at which PCAM has faded to 1."),
    choice("modifiers_on", "Multiply the", target_names,
           "What the modifiers multiply: the step's cost, as in the thesis's Algorithm 3, or the "
           "heuristic, as in its section 3.3.5."),
};

bool is_informed(Algorithm algorithm) {
  return algorithm == Algorithm::AStar || algorithm == Algorithm::Greedy;
}

}  // namespace

std::span<const Parameter> search_parameters() {
  return parameters;
}

void SearchChoice::set(std::string_view key, std::string_view value) {
  changes.insert_or_assign(std::string(key), find_parameter(parameters, key).parse(value));
}

ParameterValues resolve(const SearchChoice& choice, const Profile& profile) {
  // Inserting never overwrites, so the strongest source comes first.
  ParameterValues values = choice.changes;
  values.merge(preset_values(choice.preset, profile));
  values.emplace("frame_skip", profile.step_frames);
  for (const Parameter& parameter : parameters) {
    values.emplace(parameter.key, parameter.default_value);
  }
  return values;
}

std::vector<std::string_view> unused_parameters(const ParameterValues& values,
                                                const Profile& profile) {
  const auto algorithm = static_cast<Algorithm>(values.at("algorithm"));
  std::vector<std::string_view> keys;
  if (algorithm == Algorithm::Swarm) {
    for (const Parameter& parameter : parameters) {
      if (parameter.key != "algorithm" && parameter.key != "haste") keys.push_back(parameter.key);
    }
    return keys;
  }
  if (profile.is_top_down()) keys = {"frame_skip", "merge", "crowding"};
  keys.emplace_back("haste");
  if (algorithm != Algorithm::AStar) keys.emplace_back("weight");
  if (!is_informed(algorithm)) keys.insert(keys.end(), {"heuristic", "crowding"});
  if (algorithm == Algorithm::BreadthFirst) {
    keys.insert(keys.end(),
                {"nom", "acm", "cam", "cam_window", "pcam", "pcam_window", "modifiers_on"});
  }
  return keys;
}

SearchSettings settings_of(const SearchChoice& choice, const Profile& profile) {
  ParameterValues values = resolve(choice, profile);
  std::optional<double> haste;
  if (static_cast<Algorithm>(values.at("algorithm")) == Algorithm::Swarm) {
    haste = values.at("haste") / 100;
    values = resolve(first_route_search(), profile);
  }
  const auto whole = [&](const std::string& key) { return static_cast<int>(values.at(key)); };
  const auto algorithm = static_cast<Algorithm>(whole("algorithm"));
  const Modifiers modifiers{.nom = values.at("nom"),
                            .acm = values.at("acm"),
                            .cam = values.at("cam"),
                            .cam_window = whole("cam_window"),
                            .pcam = values.at("pcam"),
                            .pcam_window = whole("pcam_window")};
  return {
      .step_frames = whole("frame_skip"),
      .modifiers = algorithm == Algorithm::BreadthFirst ? Modifiers{} : modifiers,
      .target = static_cast<ModifierTarget>(whole("modifiers_on")),
      .estimate =
          is_informed(algorithm) ? static_cast<Estimate>(whole("heuristic")) : Estimate::Zero,
      .algorithm = algorithm,
      .ranking = {.weight = algorithm == Algorithm::AStar ? values.at("weight") : 1,
                  .is_greedy = algorithm == Algorithm::Greedy,
                  .ties = static_cast<Ties>(whole("ties"))},
      .merge = static_cast<Merge>(whole("merge")),
      .crowding = is_informed(algorithm) && !profile.is_top_down() ? values.at("crowding") : 0,
      .haste = haste,
  };
}

}  // namespace leeway
