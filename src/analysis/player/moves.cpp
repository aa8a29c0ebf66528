#include "analysis/player/moves.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace leeway {
namespace {

std::vector<Buttons> steerings(bool can_run) {
  std::vector<Buttons> all{{}, {Button::Right}, {Button::Left}};
  if (can_run) {
    all.push_back({Button::Right, Button::Run});
    all.push_back({Button::Left, Button::Run});
  }
  return all;
}

bool has_tile(const AnyGame& game, Tile tile) {
  return game.level().kinds().has(tile) && game.profile().acts_as(tile) == tile;
}

std::vector<Boost> boosts_of(const AnyGame& game) {
  std::vector<Boost> boosts;
  if (game.reach().air_jump_height > 0) boosts.push_back(Boost::AirJump);
  if (game.profile().buttons.has(Button::Dash)) boosts.push_back(Boost::Dash);
  if (!boosts.empty()) boosts.push_back(Boost::All);
  return boosts;
}

int part_of_flight(const AnyGame& game) {
  const Reach reach = game.reach();
  const bool has_boosts = !boosts_of(game).empty();
  const double frames = reach.jump_length / reach.top_speed / (has_boosts ? 7 : 5);
  const int beat = beat_frames(game.profile());
  return std::clamp(static_cast<int>(std::round(frames)), beat, 5 * beat);
}

}  // namespace

Repertoire::Repertoire(const AnyGame& game)
    : beat_(beat_frames(game.profile())),
      part_(part_of_flight(game)),
      can_run_(game.profile().buttons.has(Button::Run)) {
  add_strides(game);
  for (const Buttons steering : steerings(can_run_)) add_flights(game, steering);
  slips_.resize(moves_.size());
  for (int move = 0; move < size(); ++move) {
    find_slip(move, &Move::release_at);
    find_slip(move, &Move::steer_at);
  }
  for (int speed = -top_speed_class; speed <= top_speed_class; ++speed) {
    std::vector<int>& suited = by_speed_.emplace_back();
    for (int move = 0; move < size(); ++move) {
      if (suits(moves_[move], speed)) suited.push_back(move);
    }
  }
}

/// By the order of `steerings`.
int Repertoire::coasting(int speed_class) const {
  if (speed_class == 0) return 0;
  const bool runs = can_run_ && std::abs(speed_class) >= running_class;
  return (speed_class > 0 ? 1 : 2) + (runs ? 2 : 0);
}

void Repertoire::add_strides(const AnyGame& game) {
  const Profile& profile = game.profile();
  for (const Buttons steering : steerings(can_run_)) moves_.push_back({steering});
  for (const Buttons steering : steerings(can_run_)) {
    const Move stride{steering};
    if (stride.direction() == 0) continue;
    // One short stride may not gain enough speed to show.
    const bool is_fastest = stride.runs() == can_run_;
    if (is_fastest && profile.facts.has_momentum)
      moves_.push_back({.held = steering, .length = 4 * beat_});
    // These step off an edge, and then hold back.
    for (const int at : {1, part_}) {
      moves_.push_back({.held = steering, .steer_at = at});
      moves_.push_back({.held = steering, .steer_at = at, .steering = -stride.direction()});
    }
  }
  const bool has_ladders = profile.facts.can_climb && has_tile(game, Tile::Ladder);
  if (has_ladders) moves_.push_back({{Button::Up}});
  if (has_ladders || game.level().kinds().has_any(profile.facts.droppable_tiles))
    moves_.push_back({{Button::Down}});
  if (profile.facts.has_movers && !game.level().movers().empty())
    moves_.push_back({.length = profile.frames_per_second});
}

void Repertoire::add_flights(const AnyGame& game, Buttons steering) {
  const Move full{steering.with(Button::Jump, true)};
  const auto add_with_turns = [&](Move flight, std::initializer_list<int> parts) {
    moves_.push_back(flight);
    for (const int steered : {0, -1, 1}) {
      if (steered == full.direction()) continue;
      for (const int part : parts) {
        flight.steer_at = part * part_;
        flight.steering = steered;
        moves_.push_back(flight);
      }
    }
  };
  add_with_turns(full, {1, 2, 3, 4});
  add_with_turns({.held = full.held, .release_at = beat_}, {1, 2});
  add_with_turns({.held = full.held, .release_at = beat_ + (2 * part_ + 1) / 3}, {2, 3});
  for (const Boost boost : boosts_of(game)) {
    add_with_turns({.held = full.held, .boost = boost, .boost_after = beat_}, {5, 7});
    add_with_turns({.held = full.held, .boost = boost, .boost_after = 2 * part_}, {});
  }
  if (has_tile(game, Tile::Ladder)) moves_.push_back({full.held.with(Button::Up, true)});
  if (game.profile().has_enemies())
    moves_.push_back({.held = full.held, .release_at = Move::never});
  if (full.direction() == 0) return;
  moves_.push_back({.held = full.held, .is_from_brink = true});
  if (!boosts_of(game).empty()) {
    moves_.push_back(
        {.held = full.held, .boost = Boost::All, .boost_after = 2 * part_, .is_from_brink = true});
  }
}

/// Joins a move to the next later of those that differ from it in this time alone.
void Repertoire::find_slip(int move, int Move::* time) {
  const int own = moves_[move].*time;
  int next = move;
  for (int other = 0; other < size(); ++other) {
    Move changed = moves_[other];
    const int later = std::exchange(changed.*time, own);
    const bool is_nearer = next == move || later < moves_[next].*time;
    if (changed == moves_[move] && later > own && later != Move::never && is_nearer) next = other;
  }
  if (next == move) return;
  // A full jump is let go so late that no slip cuts it short.
  const bool is_full = moves_[next].*time == Move::at_the_top;
  const int frames = is_full ? part_ : moves_[next].*time - own;
  slips_[move].push_back({next, frames});
  if (!is_full) slips_[next].push_back({move, frames});
}

bool Repertoire::suits(const Move& move, int speed_class) const {
  const int pace = std::abs(speed_class);
  const int onward = move.direction() * (speed_class > 0 ? 1 : -1);
  const bool is_in_step = !can_run_ || move.runs() == (pace >= running_class);
  if (!move.jumps() && move.is_plain()) return move.length == 0 || pace < top_speed_class;
  if (pace == 0) return is_in_step || move.is_plain();
  // Two inputs at once would come apart, so a flight begins as the body is already going.
  return onward > 0 && is_in_step;
}

}  // namespace leeway
