#include "engine/rating_job.hpp"

#include <fmt/format.h>

#include <cmath>
#include <optional>
#include <utility>

#include "analysis/difficulty/rater.hpp"
#include "analysis/difficulty/spots.hpp"
#include "analysis/planning/planner.hpp"
#include "core/base/text.hpp"
#include "engine/explanation.hpp"
#include "engine/route_json.hpp"
#include "engine/settings.hpp"

namespace leeway {
namespace {

/// Rises whenever a change to the simulated player changes the ratings.
constexpr int rating_revision = 1;

/// To a hundredth of a percent, which is finer than any crowd can tell.
double rounded(double share) {
  return std::round(share * 10'000) / 10'000;
}

Json places_json(const Rating& rating, const Level& level) {
  const Strip strip = strip_of(rating, level);
  Json risks = Json::array();
  for (const double risk : strip.risks) risks.push_back(rounded(risk));
  Json spots = Json::array();
  for (const Spot& spot : hardest_spots(rating, level)) {
    Json entry = cell_json(spot.cell);
    entry["cause"] = cause_names.at(static_cast<std::size_t>(spot.cause));
    entry["risk"] = rounded(spot.risk);
    entry["reason"] = spot.reason;
    spots.push_back(std::move(entry));
  }
  return {{"strip",
           {{"along", strip.is_vertical ? "rows" : "columns"},
            {"tiles", strip.tiles_a_stretch},
            {"risks", risks}}},
          {"hardest_spots", spots}};
}

Json rating_json(const Rating& rating, const Setup& setup) {
  const double chance = rating.clear_probability();
  const Interval interval = rating.interval();
  // Every life starts from the beginning.
  const double deaths = (1 - chance) / chance;
  Json expected_deaths{{"total", deaths}};
  const auto shares = rating.death_shares();
  for (std::size_t cause = 0; cause < shares.size(); ++cause) {
    expected_deaths[cause_names.at(cause)] = deaths * shares.at(cause);
  }
  Json json{{"clear_probability", chance},
            {"interval", {{"low", interval.low}, {"high", interval.high}}},
            {"players", rating.sections.front().entered},
            {"expected_deaths", expected_deaths}};
  json.update(places_json(rating, *setup.course.level));
  return json;
}

Json rating_warnings(const Rating& rating, const Setup& setup) {
  Json warnings = unmodelled_in(setup);
  if (std::ranges::contains(rating.sections, 0, &Section::passed)) {
    warnings.push_back(
        "no simulated player got through one part, so the true chance may be far lower");
  }
  const double stuck_share = rating.death_shares().at(static_cast<std::size_t>(Cause::Stuck));
  if (stuck_share > 0.5 && rating.clear_probability() < 0.99) {
    warnings.push_back(
        "most simulated players who failed got stuck; people are better at finding a way round");
  }
  return warnings;
}

template <SideOnGame G>
class RateJob : public Job {
 public:
  RateJob(G game, Setup setup)
      : game_(std::move(game)),
        setup_(std::move(setup)),
        planner_(game_, settings_of({.preset = "any"}, setup_.profile), setup_.limits) {}

  bool run(std::int64_t work) override {
    if (rater_) return rater_->run(work);
    if (!planner_.run(work)) return false;
    const Plan& plan = planner_.plan();
    if (plan.verdict != Verdict::Solved) return true;
    rater_.emplace(game_, make_route(game_, plan.inputs), setup_.noise, setup_.limits.budget);
    return false;
  }

  [[nodiscard]] Json progress() const override {
    const PlanningProgress planning = planner_.progress();
    if (rater_) return progress_json("playing", rater_->share_done(), planning.expanded);
    return progress_json("searching", planning.share_of_way, planning.expanded);
  }

  [[nodiscard]] Json result() const override {
    const Plan& plan = planner_.plan();
    const std::string_view status = status_name(plan.verdict);
    Json result{
        {"status", status},
        {"clear_probability", status == "no_path" ? Json(0) : Json()},
        {"timing_error",
         parameter_value_json(timing_error_parameter, setup_.noise.timing_error_ms)},
        {"seed", setup_.noise.seed},
        {"revision", rating_revision},
        {"start", cell_json(setup_.course.start)},
        {"goal", goal_json(setup_.course.goal)},
        {"start_guessed", setup_.is_start_guessed},
        {"goal_guessed", setup_.is_goal_guessed},
        {"warnings", Json::array()},
    };
    result.update(physics_fields(setup_.profile));
    if (!rater_) {
      result.update(explain_failure(plan, setup_));
    } else if (rater_->is_out_of_budget()) {
      result["status"] = status_name(Verdict::OutOfBudget);
      result["reason"] = fmt::format("there is a route, but rating it used up the budget of {}",
                                     counted(setup_.limits.budget, "simulated frame"));
    } else {
      result.update(rating_json(rater_->rating(), setup_));
      result["warnings"] = rating_warnings(rater_->rating(), setup_);
    }
    return result;
  }

 private:
  G game_;
  Setup setup_;
  Planner planner_;
  std::optional<Rater<G>> rater_;
};

}  // namespace

std::unique_ptr<Job> start_rate(const Request& request) {
  const Setup setup = read_setup(request.json);
  if (lacks_goal(setup)) throw InputError(std::string(goal_needed));
  const auto start = [&]<class G>(const G& game) -> std::unique_ptr<Job> {
    if constexpr (SideOnGame<G>) return std::make_unique<RateJob<G>>(game, setup);
    throw InputError("a top-down map has nothing to die of, so only platformer levels are rated");
  };
  return std::visit(start, setup.game());
}

}  // namespace leeway
