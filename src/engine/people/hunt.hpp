#pragma once

#include "engine/common/heat_source.hpp"
#include "engine/common/job.hpp"
#include "labs/hunt/hunter.hpp"

namespace leeway {

inline constexpr Parameter hunts_parameter =
    amount_parameter("runs", "Hunts", 30, 1000, "How many hunts each agent plays.");

inline constexpr Parameter hunter_parameter{
    .key = "hunter",
    .label = "Hunter",
    .kind = Parameter::Kind::Choice,
    .choices = hunter_names,
    .help =
        "The agent to watch in a coin hunt: the roamer, the same with no plain graph for the "
        "dash to a coin, or a random walker.",
};

inline constexpr Parameter hunt_weight_parameter{
    .key = "heat_weight",
    .label = "Heat weight",
    .max = 95,
    .default_value = 80,
    .unit = "%",
    .help = "How closely the roamer keeps to the heat map.",
};

/// Has an agent play the coin hunt some times, from the setup's seed up.
struct HuntRequest {
  Setup setup;
  std::vector<HeatSource> heat_map;
  Setting<hunter_parameter, HunterKind> hunter;
  Setting<hunts_parameter, int> runs;
  Setting<hunt_weight_parameter> heat_weight;
  /// Whether to give the moves of the last hunt.
  bool moves = false;
};

struct HunterMove {
  int frames = 0;
  /// A bit for each of the catalog's buttons.
  unsigned held = 0;
  Cell gaze;
  Activity activity = Activity::Roaming;
};

struct HuntResult {
  /// The agent.
  Setting<hunter_parameter, HunterKind> hunter;
  /// How many hunts it played.
  int runs = 0;
  /// Those in which it took every coin in time.
  int won = 0;
  /// The mean length of a hunt.
  double mean_seconds = 0;
  /// The mean share of the floor that it saw.
  double coverage = 0;
  /// Every hunter sees nearly everything in the end, so coverage is also taken at this time.
  int early_seconds = 20;
  /// The coverage at that time.
  double early_coverage = 0;
  /// The mean time from seeing a coin to taking it. Null if it took none.
  std::optional<Number> mean_dash_seconds;
  /// Of its ways to the heat map, from 0 to 1. Null without one.
  std::optional<double> similarity;
  /// Only for the page.
  Omittable<std::vector<HunterMove>> moves;
};

JobPtr<HuntResult> start_hunt(const HuntRequest& request);

}  // namespace leeway
