// Times the searches and the simple A* on the same levels: the VGLC's 15 Mario levels if
// LEEWAY_CORPUS is set, or else three of Leeway's own. One iteration solves them all.

#include <benchmark/benchmark.h>

#include <algorithm>
#include <chrono>
#include <iostream>

#include "api/job.hpp"
#include "planning/recorder.hpp"
#include "playback/analysis.hpp"
#include "support/fixtures.hpp"
#include "support/simple_a_star.hpp"

namespace leeway::test {
namespace {

std::vector<std::string> bench_texts() {
  std::vector<std::string> texts;
  if (has_corpus()) {
    for (const auto& path : corpus_files("vglc/smb")) texts.push_back(file_text(path));
  } else {
    for (const std::string name : {"battlements", "pipe-works", "long-haul"}) {
      texts.push_back(project_file("levels/" + name + ".txt"));
    }
  }
  return texts;
}

std::vector<Course> bench_courses() {
  std::vector<Course> courses;
  for (const std::string& text : bench_texts()) {
    courses.push_back(course_of(text));
    if (has_corpus()) courses.back().start = {2, 12};
  }
  return courses;
}

/// `solve` returns the nodes that it expanded.
void time_each_course(benchmark::State& state, auto solve) {
  const std::vector<Course> courses = bench_courses();
  std::vector<double> times_ms;
  std::int64_t nodes = 0;
  while (state.KeepRunning()) {
    nodes = 0;
    for (const Course& course : courses) {
      const auto began = std::chrono::steady_clock::now();
      nodes += solve(course);
      const std::chrono::duration<double, std::milli> took =
          std::chrono::steady_clock::now() - began;
      times_ms.push_back(took.count());
    }
  }
  std::ranges::sort(times_ms);
  state.counters["median_ms"] = times_ms[times_ms.size() / 2];
  state.counters["nodes"] = static_cast<double>(nodes);
}

void simple(benchmark::State& state, SimpleRules rules) {
  time_each_course(state, [&](const Course& course) {
    return simple_a_star(ReferencePhysics(course, "arcade"), rules).expanded;
  });
}

void search(benchmark::State& state, const char* preset) {
  time_each_course(state,
                   [&](const Course& course) { return plan(game_of(course), {preset}).expanded; });
}

void under_nes(benchmark::State& state, const char* preset) {
  time_each_course(state, [&](const Course& course) {
    const Plan found =
        plan(FullPlatformer(course, find_profile("nes")), {preset}, {.nodes = large_state_nodes});
    if (found.verdict != Verdict::Solved) state.SkipWithError("a level was not solved");
    return found.expanded;
  });
}

void recorded(benchmark::State& state, const char* preset) {
  time_each_course(state, [&](const Course& course) {
    const Platformer game = game_of(course);
    Recorder recorder(game, settings_of({preset}, game.profile()), {}, 2'000'000);
    recorder.run(std::numeric_limits<std::int64_t>::max());
    return std::ssize(std::move(recorder).finish().steps) - 1;
  });
}

/// A command of the engine's on every level, with the mean of one figure from its results.
void job(benchmark::State& state, const char* request, const char* figure) {
  double total = 0;
  const std::vector<std::string> texts = bench_texts();
  auto text = texts.begin();
  time_each_course(state, [&](const Course& course) {
    if (text == texts.end()) text = texts.begin();
    Json more = parse_json(request);
    more["start"] = {{"col", course.start.col}, {"row", course.start.row}};
    const Json result = run_job(request_on(*text++, more));
    total += result.at(Json::json_pointer(figure)).get<double>();
    return result.value("expanded", std::int64_t{0});
  });
  state.counters["mean"] = {total / static_cast<double>(texts.size()),
                            benchmark::Counter::kAvgIterations};
}

void measures(benchmark::State& state) {
  std::vector<std::pair<Platformer, Replay>> routes;
  for (const Course& course : bench_courses()) {
    routes.emplace_back(game_of(course), plan(game_of(course), {"fastest"}).inputs);
  }
  while (state.KeepRunning()) {
    for (const auto& [game, inputs] : routes) {
      Analysis analysis(game, inputs, {.timing_error_ms = 33});
      benchmark::DoNotOptimize(analysis.run(std::numeric_limits<std::int64_t>::max()));
    }
  }
}

BENCHMARK_CAPTURE(simple, plain, SimpleRules{});
BENCHMARK_CAPTURE(search, plain, "plain");
BENCHMARK_CAPTURE(recorded, plain, "plain");
BENCHMARK_CAPTURE(search, fastest, "fastest");
BENCHMARK_CAPTURE(simple, comb2, comb2_rules);
BENCHMARK_CAPTURE(search, comb2, "comb2");
BENCHMARK_CAPTURE(search, calm, "calm");
BENCHMARK_CAPTURE(search, any, "any");
BENCHMARK_CAPTURE(under_nes, fastest, "fastest");
BENCHMARK_CAPTURE(under_nes, calm, "calm");
BENCHMARK_CAPTURE(under_nes, any, "any");
BENCHMARK(measures);
BENCHMARK_CAPTURE(job, forgiving,
                  R"({"command": "solve", "physics": "arcade", "search": {"name": "forgiving"}})",
                  "/metrics/finish_rate");
BENCHMARK_CAPTURE(job, rate_under_nes, R"({"command": "rate", "physics": "nes"})",
                  "/clear_probability");

}  // namespace
}  // namespace leeway::test

int main(int argc, char** argv) {
  if (!leeway::test::has_corpus()) {
    std::cerr << "LEEWAY_CORPUS is unset: skipping the VGLC levels, and timing Leeway's own.\n";
  }
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
  benchmark::Shutdown();
}
