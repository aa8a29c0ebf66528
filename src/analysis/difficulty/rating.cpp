#include "analysis/difficulty/rating.hpp"

#include <algorithm>
#include <cmath>

namespace leeway {
namespace {

/// A very long, very hard level must not round to "impossible".
constexpr double least_chance = 1e-100;

/// The standard deviation of a section's risk from one party to another, as a share of it. With it
/// the interval holds the ratings of other seeds on short levels, where parties matter most.
constexpr double plan_luck = 0.25;

}  // namespace

double Rating::clear_probability() const {
  double chance = 1;
  for (const Section& section : sections) chance *= section.chance();
  return std::max(chance, least_chance);
}

std::vector<double> Rating::leg_probabilities() const {
  std::vector<double> legs{1};
  for (const Section& section : sections) {
    legs.back() = std::max(legs.back() * section.chance(), least_chance);
    if (section.ends_at_checkpoint) legs.push_back(1);
  }
  return legs;
}

/// Wilson's interval, for the number of whole plays that would give the same variance as
/// Greenwood's formula gives the product, and the luck of the plans.
Interval Rating::interval() const {
  const double chance = clear_probability();
  double relative_variance = 0;
  for (const Section& section : sections) {
    const double lost = 1 - section.chance();
    relative_variance +=
        lost / (section.chance() * section.entered) + plan_luck * plan_luck * lost * lost / parties;
  }
  const double plays = relative_variance > 0 ? (1 - chance) / (chance * relative_variance)
                                             : sections.front().entered;
  constexpr double z = 1.96;
  const double pull = z * z / plays;
  const double centre = (chance + pull / 2) / (1 + pull);
  const double half = std::sqrt(pull * chance * (1 - chance) + pull * pull / 4) / (1 + pull);
  const bool has_wall = std::ranges::contains(sections, 0, &Section::passed);
  return {.low = has_wall ? 0 : std::clamp(centre - half, 0.0, chance),
          .high = std::clamp(centre + half, chance, 1.0)};
}

std::array<double, cause_names.size()> Rating::death_shares() const {
  // The lives that come to each section before one clear, against those that begin the first leg.
  const std::vector<double> legs = leg_probabilities();
  std::vector<double> arriving{1};
  auto leg = legs.begin();
  for (const Section& section : sections) {
    arriving.push_back(section.ends_at_checkpoint ? legs.front() / *++leg
                                                  : arriving.back() * section.chance());
  }
  std::array<double, cause_names.size()> shares{};
  double total = 0;
  for (const Death& death : deaths) {
    const double weight = arriving.at(death.section) / sections.at(death.section).entered;
    shares.at(static_cast<std::size_t>(death.cause)) += weight;
    total += weight;
  }
  for (double& share : shares) share = total > 0 ? share / total : 0;
  return shares;
}

}  // namespace leeway
