#include "analysis/playback/run.hpp"

#include <algorithm>
#include <cmath>

namespace leeway {
namespace {

Point between(Point from, Point to, double share, double wrap_width) {
  if (wrap_width > 0) to = unwrapped(to, from, wrap_width);
  return {.x = std::lerp(from.x, to.x, share), .y = std::lerp(from.y, to.y, share)};
}

}  // namespace

Run::Run(const AnyGame& game) : history_(history_of(game)) {
  const auto begin = [&](const auto& rules) {
    const Profile& profile = rules.profile();
    half_body_ = {0.5 * profile.body_width / one_tile, 0.5 * profile.body_height / one_tile};
    trail_.positions.push_back(position_in_tiles(rules, rules.start()));
  };
  std::visit(begin, game);
}

void Run::apply(Action action) {
  std::visit([&](auto& history) { history.game.apply(history.next, action); }, history_);
  held_.set(action.button, action.is_press);
}

void Run::hold(Buttons buttons) {
  for_each_change(held_, buttons, [&](Action action) { apply(action); });
}

void Run::run_until(int frame) {
  const auto run = [&](auto& history) {
    while (frames() < frame && trail_.outcome == Outcome::Playing) {
      history.game.advance(history.next);
      history.states.push_back(history.next);
      trail_.positions.push_back(position_in_tiles(history.game, history.next));
      trail_.outcome = history.next.outcome;
      purse_.collect(history.game, history.next, frames());
    }
  };
  std::visit(run, history_);
}

void Run::play(const Replay& replay, int frame_limit) {
  for (const Input& input : replay) {
    run_until(std::min(input.frame, frame_limit));
    apply(input.action);
  }
  run_until(frame_limit);
}

void Run::continue_on(const AnyGame& game) {
  std::visit([&]<class G>(History<G>& history) { history.game = std::get<G>(game); }, history_);
}

std::vector<Fact> Run::describe(int frame) const {
  return std::visit(
      [&](const auto& history) { return history.game.describe(history.states.at(frame)); },
      history_);
}

std::vector<Actor> Run::actors(double frame) const {
  const auto* const history = std::get_if<History<FullPlatformer>>(&history_);
  if (history == nullptr) return {};
  const int before = std::clamp(static_cast<int>(frame), 0, frames());
  std::vector<Actor> actors = history->game.actors(history->states[before]);
  if (before == frames()) return actors;

  const std::vector<Actor> later = history->game.actors(history->states[before + 1]);
  const double share = std::max(frame - before, 0.0);
  for (Actor& actor : actors) {
    if (actor.is_asleep) continue;
    // A cannon's shots share an id, so the match must also be near.
    const auto next = std::ranges::find_if(later, [&](const Actor& other) {
      return other.kind == actor.kind && other.id == actor.id &&
             distance(other.centre, actor.centre) < 1;
    });
    if (next == later.end()) continue;
    actor.centre = between(actor.centre, next->centre, share, 0);
    actor.half_size = between(actor.half_size, next->half_size, share, 0);
  }
  return actors;
}

Point position_at(const Trail& trail, double frame, double wrap_width) {
  const auto before = static_cast<std::size_t>(std::max(frame, 0.0));
  if (before + 1 >= trail.positions.size()) return trail.positions.back();
  return between(trail.positions[before], trail.positions[before + 1],
                 std::max(frame, 0.0) - static_cast<double>(before), wrap_width);
}

}  // namespace leeway
