#include "labs/runner/judging.hpp"

#include <algorithm>

#include "analysis/difficulty/death.hpp"
#include "games/playthrough.hpp"

namespace leeway {
namespace {

/// Where the difficulty reaches 1 for a player in middling form.
constexpr double ramp_tiles = 450;
constexpr double slide_seconds = 0.4;

/// The block that is under a place, or else the nearest.
int block_at(std::span<const Block> chain, double x) {
  const auto next = std::ranges::upper_bound(chain, x, {}, &Block::col);
  if (next == chain.begin()) return 0;
  const auto index = static_cast<int>(next - chain.begin());
  return next != chain.end() && next->col - x < x - std::prev(next)->end() ? index : index - 1;
}

/// The player's time on the farthest block that they have stood on.
struct Stay {
  int block = 0;
  int landed_at = 0;
  int left_at = 0;
  bool has_jumped = false;
};

int block_to_blame(std::span<const Block> chain, const AnyGame& game, const AnyState& last,
                   const Stay& stay) {
  if (cause_of_death(game, last).cause == Cause::Enemy) {
    return block_at(chain, game.gait(last).feet.x);
  }
  const bool has_slid =
      !stay.has_jumped && stay.block > 0 &&
      stay.left_at - stay.landed_at < slide_seconds * game.profile().frames_per_second;
  return has_slid ? stay.block : std::min(stay.block + 1, static_cast<int>(chain.size()) - 1);
}

}  // namespace

double difficulty_at(int tiles, Form form) {
  const double briskness = std::min(1 / form.seconds_a_block, 1.0);
  return std::min(tiles / ramp_tiles * (0.4 + 0.6 * form.pace + 0.6 * briskness), 1.0);
}

void Judgement::add_to(Scorecard& scorecard, std::span<const Block> chain) const {
  for (const Attempt& attempt : attempts) {
    scorecard.record(chain[attempt.block].features, attempt.is_cleared);
  }
}

Judgement judge(std::span<const Block> chain, const AnyGame& game, const Replay& inputs,
                int frames) {
  const std::vector<AnyState> states = trace(game, inputs, frames);
  Judgement judgement;
  Stay stay;
  for (int frame = 0; frame < std::ssize(states); ++frame) {
    const AnyState& state = states[frame];
    const Posture posture = game.posture(state);
    stay.has_jumped = !posture.is_standing() && (stay.has_jumped || posture.fall_speed < 0);
    if (!posture.is_standing()) continue;
    stay.left_at = frame;
    const int block = block_at(chain, game.gait(state).feet.x);
    if (block <= stay.block) continue;
    stay = {.block = block, .landed_at = frame, .left_at = frame};
    judgement.attempts.push_back({block, true});
  }

  if (states.back().outcome == Outcome::Dead) {
    const int blamed = block_to_blame(chain, game, states.back(), stay);
    std::erase_if(judgement.attempts, [&](Attempt attempt) { return attempt.block == blamed; });
    judgement.attempts.push_back({blamed, false});
  }
  for (const auto [block, is_cleared] : judgement.attempts) {
    if (is_cleared) judgement.cleared = block;
  }
  if (stay.block > 0) {
    const auto played = static_cast<double>(states.size());
    const double tiles = game.gait(states.back()).feet.x - game.gait(states.front()).feet.x;
    judgement.form = {.pace = std::clamp(tiles / played / game.reach().top_speed, 0.0, 1.0),
                      .seconds_a_block = played / game.profile().frames_per_second / stay.block};
  }
  return judgement;
}

}  // namespace leeway
