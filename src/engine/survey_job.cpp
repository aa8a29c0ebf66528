#include "engine/survey_job.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "analysis/forgiving/solver.hpp"
#include "engine/route_json.hpp"
#include "engine/settings.hpp"

namespace leeway {
namespace {

constexpr double cell_tiles = 0.5;

/// A column and a row.
using Square = std::pair<int, int>;

Json cells_json(const std::map<Square, int>& counts) {
  Json cells = Json::array();
  for (const auto& [square, count] : counts) cells.push_back({square.first, square.second, count});
  return cells;
}

template <Game G>
std::set<Square> squares_on(const G& game, const Plan& plan) {
  std::set<Square> squares;
  for (const typename G::State& state : trace(game, plan.inputs, plan.frames)) {
    const Point at = position_in_tiles(game, state);
    squares.emplace(std::floor(at.x / cell_tiles), std::floor(at.y / cell_tiles));
  }
  return squares;
}

class SurveyJob : public Job {
 public:
  SurveyJob(Setup setup, const Json& request)
      : setup_(std::move(setup)),
        game_(setup_.game()),
        choice_(read_search(field(request, "search"))),
        runs_(static_cast<int>(parameter_field(request, heat_runs_parameter))) {
    if (!settings_of(choice_, setup_.profile).grows_tree()) {
      throw InputError(
          fmt::format("{} finds the same route with every seed; use mcts, rrt-astar or rrt-mcts",
                      choice_.preset));
    }
    if (rule_out(setup_.course, setup_.profile)) done_ = runs_;
  }

  bool run(std::int64_t work) override {
    if (done_ == runs_) return true;
    if (!solver_) {
      solver_.emplace(game_, settings_of(choice_, setup_.profile, setup_.noise.seed + done_),
                      setup_.limits, setup_.noise.timing_error_ms, Diagnosis::Skipped);
    }
    if (!solver_->run(work)) return false;
    count(solver_->plan());
    solver_.reset();
    return ++done_ == runs_;
  }

  [[nodiscard]] Json progress() const override {
    return progress_json("searching", static_cast<double>(done_) / runs_, 0);
  }

  [[nodiscard]] Json result() const override {
    return {{"search", choice_.preset},
            {"physics", setup_.profile.name},
            {"runs", runs_},
            {"found", found_},
            {"cell_tiles", cell_tiles},
            {"cells", cells_json(counts_)}};
  }

 private:
  void count(const Plan& plan) {
    if (plan.verdict != Verdict::Solved) return;
    ++found_;
    const auto squares =
        std::visit([&](const auto& game) { return squares_on(game, plan); }, game_);
    for (const Square& square : squares) ++counts_[square];
  }

  Setup setup_;
  AnyGame game_;
  SearchChoice choice_;
  int runs_;
  int done_ = 0;
  int found_ = 0;
  std::optional<Solver> solver_;
  std::map<Square, int> counts_;
};

}  // namespace

std::unique_ptr<Job> start_survey(const Request& request) {
  Setup setup = read_setup(request.json);
  if (lacks_goal(setup)) throw InputError(std::string(goal_needed));
  return std::make_unique<SurveyJob>(std::move(setup), request.json);
}

Json merged_surveys(const Json& one, const Json& other) {
  std::map<Square, int> counts;
  for (const Json* const survey : {&one, &other}) {
    for (const Json& cell : survey->at("cells")) counts[{cell[0], cell[1]}] += cell[2].get<int>();
  }
  Json sum = one;
  for (const char* const key : {"runs", "found"}) {
    sum[key] = integer_field(one, key) + integer_field(other, key);
  }
  sum["cells"] = cells_json(counts);
  return sum;
}

}  // namespace leeway
