#include "analysis/player/morale.hpp"

#include <algorithm>
#include <limits>

#include "analysis/player/edge_risks.hpp"

namespace leeway {
namespace {

/// In lives. A cost to go that rises by this much is a fall to be made up for.
constexpr double least_setback = 0.03;
constexpr double least_progress = 0.007;
constexpr int most_setbacks = 20;
/// In seconds without progress, beyond a platform's cycle: with a way on in sight, and with none.
constexpr double patience = 15;
constexpr double hopeless_patience = 4;
/// After this many seconds without progress, a player will risk all.
constexpr double reckless_seconds = 7;
/// Progress is only noted now and then, so this long without any is usual.
constexpr double pause_seconds = 0.7;
/// In lives. Waiting for a platform makes nobody bolder than this, until it has been round once.
constexpr double waiting_impatience = 0.03;

}  // namespace

Morale::Morale(const Level& level, const Profile& profile)
    : second_(profile.frames_per_second),
      record_(std::numeric_limits<double>::infinity()),
      best_(record_) {
  if (!profile.facts.has_movers) return;
  for (const Mover& mover : level.movers()) cycle_ = std::max(cycle_, mover.seconds);
}

void Morale::note(double value, int frame) {
  const bool is_setback = value > best_ + least_setback;
  if (!is_setback && value > best_ - least_progress) return;
  best_ = value;
  progressed_at_ = frame;
  if (is_setback) ++setbacks_;
  if (value > record_ - least_progress) return;
  record_ = value;
  setbacks_ = 0;
}

double Morale::impatience(int frame, bool has_company) const {
  const auto after = [](double seconds) {
    const double share = std::clamp(seconds / reckless_seconds, 0.0, 1.0);
    return share * share;
  };
  const double waited = (frame - progressed_at_) / second_;
  // Where nothing else moves, waiting cannot help.
  if (!has_company && cycle_ == 0)
    return std::clamp((waited - pause_seconds) / reckless_seconds, 0.0, 1.0);
  return std::max(std::min(after(waited), waiting_impatience), after(waited - cycle_));
}

double Morale::aspiration() const {
  return best_ - least_progress;
}

bool Morale::is_desperate(int frame) const {
  return best_ >= Values::hopeless &&
         frame - progressed_at_ > (cycle_ + hopeless_patience / 2) * second_;
}

bool Morale::has_given_up(int frame) const {
  const double seconds = cycle_ + (best_ < Values::hopeless ? patience : hopeless_patience);
  return setbacks_ > most_setbacks || frame - progressed_at_ > seconds * second_;
}

}  // namespace leeway
