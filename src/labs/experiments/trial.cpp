#include "labs/experiments/trial.hpp"

#include <algorithm>
#include <cmath>
#include <stdexcept>

namespace leeway {

std::size_t figure_index(std::string_view key) {
  const std::size_t index = std::ranges::find(figure_keys, key) - figure_keys.begin();
  if (index == figure_keys.size()) throw std::out_of_range("no figure " + std::string(key));
  return index;
}

bool TrialRun::is_solved() const {
  return !std::isnan(figure("frames"));
}

Status Trial::status_of(const TrialRun& run) const {
  if (run.is_solved()) return Status::Solved;
  return discard == Discard::Impossible ? Status::NoPath : Status::NotFound;
}

}  // namespace leeway
