#include "engine/demonstrations.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>

#include "analysis/difficulty/simulated_plays.hpp"
#include "core/base/error.hpp"
#include "engine/people_settings.hpp"
#include "engine/route_json.hpp"
#include "engine/runner_commands.hpp"
#include "engine/runner_json.hpp"
#include "engine/setup.hpp"
#include "games/profile_file.hpp"
#include "labs/runner/builder.hpp"

namespace leeway {
namespace {

/// Three to learn from, and one to test on.
constexpr std::size_t needed_plays = 4;
constexpr std::size_t most_plays = 60;
/// These bound the time that training takes: a play's first two minutes, and ten in all.
constexpr int longest_play_seconds = 120;
constexpr int most_training_frames = 36'000;

Demonstration demonstration_of(const Json& play, const Setup& setup) {
  const int frames = std::min(integer_field(play, "frames"),
                              longest_play_seconds * setup.profile.frames_per_second);
  return {setup.game(), read_inputs(play), frames};
}

struct Candidate {
  std::size_t index = 0;
  std::string level;
  int frames = 0;
};

/// Whole levels, the least played first, up to about a quarter of the plays. Empty if one level has
/// so many of them that too few would be left.
std::vector<std::string> levels_to_hold_out(std::span<const Candidate> plays) {
  const auto plays_of = [&](const std::string& level) {
    return static_cast<std::size_t>(std::ranges::count(plays, level, &Candidate::level));
  };
  std::vector<std::string> levels;
  for (const Candidate& play : plays) {
    if (!std::ranges::contains(levels, play.level)) levels.push_back(play.level);
  }
  std::ranges::stable_sort(levels, {}, plays_of);
  std::size_t held = 0;
  std::size_t count = 0;
  while (held < plays.size() / 4 && held + plays_of(levels[count]) <= plays.size() / 2) {
    held += plays_of(levels[count++]);
  }
  levels.resize(count);
  return levels;
}

Json split(std::span<const Candidate> plays) {
  const std::vector<std::string> levels = levels_to_hold_out(plays);
  Json parts{
      {"training", Json::array()}, {"held_out", Json::array()}, {"unseen_levels", !levels.empty()}};
  int frames = 0;
  for (std::size_t place = 0; place < plays.size(); ++place) {
    const Candidate& play = plays[place];
    if (levels.empty() ? place < plays.size() / 4 : std::ranges::contains(levels, play.level)) {
      parts["held_out"].push_back(play.index);
    } else if (frames < most_training_frames) {
      parts["training"].push_back(play.index);
      frames += play.frames;
    }
  }
  return parts;
}

/// Gives levels few of the blocks that end plays early, so that plays are long enough to show
/// style.
Scorecard beginner() {
  WarmUp assumed;
  assumed.risks[Feature::Narrow] = 2;
  assumed.risks[Feature::Enemy] = 1.4;
  assumed.risks[Feature::Far] = 1.4;
  return {.warm_up = assumed};
}

class DemonstratingJob : public Job {
 public:
  explicit DemonstratingJob(const Json& request)
      : profile_(runner_profile_in(request)),
        style_(find_style(text_field(request, "style")).style),
        seed_(Random(seed_in(request),
                     field(request, "batch").is_null() ? 0 : integer_field(request, "batch"))
                  .next()),
        wanted_(static_cast<std::size_t>(parameter_field(request, demonstrations_parameter))) {}

  bool run(std::int64_t /*work*/) override {
    constexpr int blocks = 16;
    constexpr double hardest = 0.25;
    Random random(seed_, levels_++);
    const std::uint64_t seed = random.next();
    const Chain chain =
        finite_chain(profile_, seed, blocks, hardest * random.uniform(), beginner());
    const FullPlatformer game = game_of(chain, profile_);
    const Route play = simulate_plays(game, style_, seed)->play_once();
    // A fall at the first gap shows nothing.
    if (Demonstration(game, play.inputs, play.ending.frames).is_telling()) {
      plays_.push_back(
          {{"course", course_json(chain, profile_, fmt::format("Simulated play {}", levels_))},
           {"inputs", inputs_json(play.inputs)},
           {"frames", play.ending.frames}});
    }
    return plays_.size() == wanted_ || levels_ == 4 * wanted_;
  }

  [[nodiscard]] Json progress() const override {
    return progress_json("playing",
                         static_cast<double>(plays_.size()) / static_cast<double>(wanted_), 0);
  }

  [[nodiscard]] Json result() const override { return {{"plays", plays_}}; }

 private:
  Profile profile_;
  Style style_;
  std::uint64_t seed_;
  std::size_t wanted_;
  std::size_t levels_ = 0;
  Json plays_ = Json::array();
};

}  // namespace

std::vector<Demonstration> read_demonstrations(const Json& request) {
  std::vector<Demonstration> plays;
  for (const Json& play : list_field(request, "plays")) {
    plays.push_back(demonstration_of(play, read_setup(field(play, "course"))));
    if (!plays.back().is_telling()) throw InputError("a play is too short to learn from");
  }
  if (plays.empty()) throw InputError("there are no plays to learn from");
  return plays;
}

Json select_plays(const Request& request) {
  const std::span<const Json> plays = list_field(request.json, "plays");
  std::map<std::string, std::vector<Candidate>> by_physics;
  std::string commonest;
  for (std::size_t index = 0; index < plays.size() && by_physics[commonest].size() < most_plays;
       ++index) {
    const Setup setup = read_setup(field(plays[index], "course"));
    if (setup.profile.is_top_down()) continue;
    const Demonstration play = demonstration_of(plays[index], setup);
    if (!play.is_telling()) continue;
    const std::string physics = dump_json(profile_json(setup.profile));
    by_physics[physics].push_back({index, setup.file.text, play.frames()});
    if (by_physics[physics].size() > by_physics[commonest].size()) commonest = physics;
  }

  const std::vector<Candidate>& usable = by_physics[commonest];
  Json result{{"usable", usable.size()},
              {"needed", needed_plays},
              {"physics", usable.empty() ? Json() : parse_json(commonest)}};
  if (usable.size() >= needed_plays) result.update(split(usable));
  return result;
}

std::unique_ptr<Job> start_demonstrating(const Request& request) {
  return std::make_unique<DemonstratingJob>(request.json);
}

}  // namespace leeway
