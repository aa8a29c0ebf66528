#include "analysis/playback/noisy_runs.hpp"

#include <algorithm>

#include "support/fixtures.hpp"
#include "support/generators.hpp"

namespace leeway::test {
namespace {

struct Played {
  NoisySummary summary;
  std::int64_t frames = 0;
};

Played one_by_one(const AnyGame& game, const Route& route, Noise noise) {
  const Variations variations(route, game.profile().frames_per_second);
  std::vector<double> progress;
  int finishes = 0;
  std::int64_t frames = 0;
  for (int run = 0; run < noisy_run_count; ++run) {
    const Variation variation = variations.noisy(noise, run);
    const Ending ending = simulate(game, variations.spelled_out(variation), variation.frame_limit);
    const bool has_finished = ending.outcome == Outcome::Goal;
    finishes += has_finished ? 1 : 0;
    progress.push_back(has_finished ? 1 : share_of_way(game, ending.position));
    frames += ending.frames;
  }
  std::ranges::sort(progress);
  return {{finishes / 1000.0, progress[500]}, frames};
}

Played abreast(const AnyGame& game, const Route& route, Noise noise, std::int64_t slice = 1000) {
  const std::unique_ptr<VariationPlayer> player = make_variation_player(game, route);
  NoisyRuns runs(game, *player, noise);
  while (!runs.run(slice)) {
  }
  return {runs.summary(), runs.simulated_frames()};
}

bool is_alike(const Played& one, const Played& other) {
  return one.summary.finish_rate == other.summary.finish_rate &&
         one.summary.median_progress == other.summary.median_progress;
}

TEST_CASE("noisy runs played abreast end as they do one by one") {
  check_property([] {
    const AnyGame game = game_of(any_course(), any_reference_physics());
    const Route route = make_route(game, any_replay());
    const Noise noise{static_cast<double>(any_between(0, 1000)), 7};
    RC_ASSERT(is_alike(abreast(game, route, noise, any_between(1, 5000)),
                       one_by_one(game, route, noise)));
  });
}

TEST_CASE("among enemies too, and for a fraction of the frames") {
  for (const char* physics : {"nes", "mario-ai"}) {
    CAPTURE(physics);
    const AnyGame game = game_of(course_of(project_file("levels/pipe-works.txt")), physics);
    const Route route = make_route(game, plan(game, {"calm"}).inputs);
    const Played shared = abreast(game, route, {33, 0});
    const Played apart = one_by_one(game, route, {33, 0});
    CHECK(is_alike(shared, apart));
    CHECK(3 * shared.frames <= apart.frames);
  }
}

TEST_CASE("a route with too many inputs for one cohort still gets each run once") {
  // It dithers, so that where it stops depends on all of its noise.
  Replay inputs;
  for (int frame = 0; frame < 3000; frame += 10) {
    const Button button = frame % 20 == 0 ? Button::Right : Button::Left;
    inputs.push_back({frame, press(button)});
    inputs.push_back({frame + 5, release(button)});
  }
  const AnyGame game =
      game_of(course_of(std::string(60, '-') + '\n' + std::string(60, 'X') + '\n'));
  const Route route = make_route(game, inputs);
  REQUIRE(route.inputs.size() > 500);
  CHECK(is_alike(abreast(game, route, {20, 0}), one_by_one(game, route, {20, 0})));
}

}  // namespace
}  // namespace leeway::test
