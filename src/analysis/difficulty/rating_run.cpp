#include "analysis/difficulty/rating_run.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

#include "games/playthrough.hpp"

namespace leeway {
namespace {

/// A short level can afford more players.
constexpr int player_sections = 1400;
constexpr int least_players = 96;
constexpr int most_players = 500;
/// And more parties.
constexpr int party_sections = 16;
constexpr int most_parties = 5;
/// However small the budget.
constexpr int least_entrants = 8;
/// Of the players of a section.
constexpr double stumped_share = 0.2;
/// In simulated frames. Ordinary sections take a tenth of it; where players are stumped, fewer
/// play.
constexpr std::int64_t most_section_work = 2'000'000;
/// Below this, an input seldom misses its frame.
constexpr double exact_error_ms = 5;
/// Apart from the streams of noisy runs and of rollouts.
constexpr std::uint64_t rating_stream = std::uint64_t{1} << 41U;

/// Any first few of these are spread evenly from 0 to 1.
double quantile_of(int player) {
  return std::fmod(0.5 + player * std::numbers::phi, 1.0);
}

Reflexes reflexes_at(double quantile, const Population& population, const AnyGame& game) {
  const People& people = population.people;
  return reflexes_of(population.timing_error.value_or(people.timing_error_at(quantile)), people,
                     game);
}

Death death_of(const AnyGame& game, const Player& player) {
  Death death = player.outcome() == Outcome::Dead ? cause_of_death(game, player.state())
                                                  : Death{.cause = Cause::Stuck};
  const Trail& trail = player.trail();
  death.place = death.cause == Cause::Pit ? trail.brink : player.gait().feet;
  death.end = {player.gait().feet.x, death.place.y};
  death.foothold = trail.footing.feet;
  death.has_jumped = trail.has_jumped;
  return death;
}

}  // namespace

RatingRun::RatingRun(AnyGame game, const Scouted& scouted, const Population& population)
    : game_(std::move(game)),
      inputs_(scouted.plan.inputs),
      way_(trace(game_, inputs_, scouted.plan.frames)),
      table_(game_.course(), game_.profile(), game_.reach()),
      gates_(gates_along(way_, table_, game_)),
      population_(population),
      allowance_(std::min(population.budget / std::ssize(gates_), most_section_work)) {
  const int sections = static_cast<int>(gates_.size());
  rating_.parties = std::clamp(party_sections / sections, 1, most_parties);
  for (int party = 0; party < rating_.parties; ++party) {
    parties_.push_back(make_party(game_, scouted.roadmap, reflexes_at(0.5, population, game_),
                                  population.seed * most_parties + party));
  }
  const int count = std::clamp<int>(player_sections / sections, least_players, most_players);
  for (int player = 0; player < count; ++player) {
    const Reflexes reflexes = reflexes_at(quantile_of(player), population, game_);
    entrants_.push_back(play_from(game_.start(), reflexes, player));
  }
}

bool RatingRun::run(std::int64_t work) {
  const std::int64_t before = simulated_frames_;
  while (!entrants_.empty() && simulated_frames_ - before < work) {
    if (is_sight_done_) {
      play_by_heart();
    } else {
      play_by_sight();
    }
  }
  return entrants_.empty();
}

double RatingRun::share_done() const {
  return static_cast<double>(rating_.sections.size()) / static_cast<double>(gates_.size());
}

RatingRun::Play RatingRun::play_from(const AnyState& state, const Reflexes& reflexes,
                                     int player) const {
  return {parties_[player % parties_.size()]->player_at(state, reflexes), reflexes,
          tiles_left(table_, game_, game_.gait(state))};
}

/// Each player has their own luck in each section, whatever became of the others.
Random RatingRun::random_for(int player) const {
  return {population_.seed, rating_stream + rating_.sections.size() * most_players + player};
}

void RatingRun::play_section(const Play& entrant, Player& player, Random& random, Heat& heat) {
  double nearest = entrant.nearest;
  while (player.outcome() == Outcome::Playing && nearest >= gate().tiles_left &&
         !player.has_given_up()) {
    simulated_frames_ += player.play_on(random, {});
    nearest = std::min(nearest, tiles_left(table_, game_, player.trail().footing));
  }
  if (player.outcome() == Outcome::Goal || nearest < gate().tiles_left) {
    heat.survivors.push_back({player.clone(), entrant.reflexes, nearest});
  } else {
    heat.deaths.emplace_back(nearest, death_of(game_, player));
  }
}

void RatingRun::play_by_sight() {
  const Play& entrant = entrants_[by_sight_.size()];
  Random random = random_for(by_sight_.size());
  play_section(entrant, *entrant.player->clone(), random, by_sight_);
  is_sight_done_ = by_sight_.size() == std::ssize(entrants_) ||
                   (simulated_frames_ > allowance_ && by_sight_.size() >= least_entrants);
}

/// Players do not know every trick that the search does. So they may play its inputs by heart where
/// many are stumped, and where they are so precise that a surprise is their greatest risk.
bool RatingRun::may_heart_do_better() const {
  const auto is_stuck = [](const auto& death) { return death.second.cause == Cause::Stuck; };
  const auto stuck = static_cast<double>(std::ranges::count_if(by_sight_.deaths, is_stuck));
  const bool are_stumped = stuck > stumped_share * by_sight_.size();
  const bool are_exact =
      population_.timing_error.value_or(population_.people.timing_error) <= exact_error_ms;
  return (are_stumped || are_exact) && by_heart_.deaths.size() < by_sight_.deaths.size();
}

void RatingRun::play_by_heart() {
  const std::size_t section = rating_.sections.size();
  const int first = section == 0 ? 0 : gates_[section - 1].frame;
  const int last = gate().frame;
  if (!has_route() || first == last || !may_heart_do_better() ||
      by_heart_.size() == by_sight_.size()) {
    end_section();
    return;
  }
  Replay inputs;
  for (const Input& input : inputs_) {
    if (input.frame >= first && input.frame < last)
      inputs.push_back({input.frame - first, input.action});
  }
  const Play entrant =
      play_from(way_[first], entrants_[by_heart_.size()].reflexes, by_heart_.size());
  const std::unique_ptr<Player> player = entrant.player->clone();
  Random random = random_for(by_heart_.size());
  player->recite(inputs, last - first, random);
  play_section(entrant, *player, random, by_heart_);
}

void RatingRun::end_section() {
  const bool is_heart_better = by_heart_.size() == by_sight_.size() && may_heart_do_better();
  Heat heat = std::move(is_heart_better ? by_heart_ : by_sight_);
  by_sight_ = by_heart_ = {};
  is_sight_done_ = false;

  // As Kaplan and Meier count: each death against those who were still alive there.
  std::ranges::stable_sort(heat.deaths, std::greater{},
                           [](const auto& death) { return death.first; });
  int alive = heat.size();
  for (auto& [left, death] : heat.deaths) {
    death.section = static_cast<int>(rating_.sections.size());
    death.risk = 1.0 / alive--;
    rating_.deaths.push_back(death);
  }
  const Gate passed = gate();
  rating_.sections.push_back({heat.size(), alive, passed.is_checkpoint});

  if (heat.survivors.empty() && has_route()) {
    const AnyState& past = way_[passed.frame];
    for (int player = 0; player < std::ssize(entrants_); ++player)
      heat.survivors.push_back(play_from(past, entrants_[player].reflexes, player));
  }
  const auto sections_left = std::ssize(gates_) - std::ssize(rating_.sections);
  if (heat.survivors.empty() || sections_left == 0) {
    entrants_.clear();
    return;
  }
  for (std::size_t index = 0; index < entrants_.size(); ++index)
    entrants_[index] = heat.survivors[index % heat.survivors.size()];
  allowance_ =
      simulated_frames_ +
      std::min((population_.budget - simulated_frames_) / sections_left, most_section_work);
}

}  // namespace leeway
