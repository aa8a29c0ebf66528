#include "engine/imitation/plays.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "analysis/player/simulated_plays.hpp"
#include "core/base/error.hpp"
#include "labs/agents/study_level.hpp"
#include "labs/runner/builder.hpp"

namespace leeway {
namespace {

constexpr std::size_t most_plays = 60;
/// These bound the time that training takes: a play's first two minutes, and ten in all.
constexpr int longest_play_seconds = 120;
constexpr int most_training_frames = 36'000;

Demonstration demonstration_of(const Play& play) {
  const Setup& setup = play.course.setup;
  return {setup.game(), play.inputs,
          std::min(play.frames, longest_play_seconds * setup.profile.frames_per_second)};
}

struct CandidatePlay {
  int index = 0;
  std::string level;
  int frames = 0;
};

/// Whole levels, the least played first, up to about a quarter of the plays. Empty if one level has
/// so many of them that too few would be left.
std::vector<std::string> levels_to_hold_out(std::span<const CandidatePlay> plays) {
  const auto plays_of = [&](const std::string& level) {
    return static_cast<std::size_t>(std::ranges::count(plays, level, &CandidatePlay::level));
  };
  std::vector<std::string> levels;
  for (const CandidatePlay& play : plays) {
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

PlaySplit split_plays(std::span<const CandidatePlay> plays) {
  const std::vector<std::string> levels = levels_to_hold_out(plays);
  PlaySplit split{.unseen_levels = !levels.empty()};
  int frames = 0;
  for (std::size_t place = 0; place < plays.size(); ++place) {
    const CandidatePlay& play = plays[place];
    if (levels.empty() ? place < plays.size() / 4 : std::ranges::contains(levels, play.level)) {
      split.held_out.push_back(play.index);
    } else if (frames < most_training_frames) {
      split.training.push_back(play.index);
      frames += play.frames;
    }
  }
  return split;
}

struct PhysicsGroup {
  std::optional<Profile> physics;
  std::vector<CandidatePlay> plays;
};

/// Gives levels few of the blocks that end plays early, so that plays are long enough to show
/// style.
Scorecard beginner() {
  WarmUp assumed;
  assumed.risks[Feature::Narrow] = 2;
  assumed.risks[Feature::Enemy] = 1.4;
  assumed.risks[Feature::Far] = 1.4;
  return {.warm_up = assumed};
}

/// The runner's levels have no items, so a game that has them is played on the study's.
LevelFile level_to_play(const Profile& profile, std::uint64_t seed, Random& random) {
  if (profile.facts.has_items) return random_study_level(profile, random);
  constexpr int blocks = 16;
  constexpr double hardest = 0.25;
  return level_of(finite_chain(profile, seed, blocks, hardest * random.uniform(), beginner()),
                  profile);
}

class DemonstratingJob : public Job<Demonstrated> {
 public:
  explicit DemonstratingJob(const DemonstrateRequest& request)
      : profile_(request.options.profile()),
        style_(find_style(request.style).style),
        seed_(Random(request.options.seed, request.batch.value_or(0)).next()),
        wanted_(request.plays) {}

  bool run(std::int64_t /*work*/) override {
    Random random(seed_, levels_++);
    const std::uint64_t seed = random.next();
    const PlayedCourse course = generated_course(level_to_play(profile_, seed, random), profile_,
                                                 fmt::format("Simulated play {}", levels_));
    const AnyGame game = course.setup.game();
    const Route play = simulate_plays(game, style_, seed)->play_once();
    // A fall at the first gap shows nothing.
    if (Demonstration(game, play.inputs, play.ending.frames).is_telling()) {
      plays_.push_back({course, play.inputs, play.ending.frames});
    }
    return std::ssize(plays_) == wanted_ || levels_ == 4 * wanted_;
  }

  [[nodiscard]] Progress progress() const override {
    return {Stage::Playing, static_cast<double>(plays_.size()) / wanted_};
  }

  Demonstrated result() override { return {std::move(plays_)}; }

 private:
  Profile profile_;
  Style style_;
  std::uint64_t seed_;
  int wanted_;
  int levels_ = 0;
  std::vector<Play> plays_;
};

}  // namespace

std::vector<Demonstration> demonstrations_of(std::span<const Play> plays) {
  if (plays.empty()) throw InputError("there are no plays to learn from");
  std::vector<Demonstration> demonstrations;
  for (const Play& play : plays) {
    demonstrations.push_back(demonstration_of(play));
    if (!demonstrations.back().is_telling()) throw InputError("a play is too short to learn from");
  }
  return demonstrations;
}

PlaySelection select_plays(const PlaysRequest& request) {
  // The first group stays empty, and is the commonest until a play is usable.
  std::vector<PhysicsGroup> groups(1);
  std::size_t commonest = 0;
  for (int index = 0;
       index < std::ssize(request.plays) && groups[commonest].plays.size() < most_plays; ++index) {
    const Setup& setup = request.plays[index].course.setup;
    if (setup.profile.is_top_down()) continue;
    const Demonstration play = demonstration_of(request.plays[index]);
    if (!play.is_telling()) continue;
    const auto has_physics = [&](const PhysicsGroup& group) {
      return group.physics == setup.profile;
    };
    const std::size_t group = std::ranges::find_if(groups, has_physics) - groups.begin();
    if (group == groups.size()) groups.push_back({setup.profile});
    groups[group].plays.push_back({index, setup.level.file.text, play.frames()});
    if (groups[group].plays.size() > groups[commonest].plays.size()) commonest = group;
  }
  const auto& [physics, usable] = groups[commonest];
  PlaySelection selection{.usable = static_cast<int>(usable.size()), .physics = physics};
  if (selection.usable >= selection.needed) selection.split = split_plays(usable);
  return selection;
}

JobPtr<Demonstrated> start_demonstrating(const DemonstrateRequest& request) {
  return std::make_unique<DemonstratingJob>(request);
}

}  // namespace leeway
