#include "labs/agents/rule_set.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <utility>

namespace leeway {
namespace {

/// With fewer ignored, most rules would never hold.
constexpr double ignoring_chance = 0.55;
/// For each condition and each tactic: about three changes in a child.
constexpr double rule_mutation_chance = 0.02;

std::optional<bool> random_wish(Random& random) {
  if (random.uniform() < ignoring_chance) return std::nullopt;
  return random.below(2) == 1;
}

Tactic random_tactic(Random& random) {
  return static_cast<Tactic>(random.below(tactic_count));
}

void mutate(RealmRule& rule, double chance, Random& random) {
  for (std::optional<bool>& wish : rule.wanted) {
    if (random.uniform() < chance) wish = random_wish(random);
  }
  if (random.uniform() < chance) rule.tactic = random_tactic(random);
}

}  // namespace

bool RealmRule::holds_in(const Circumstances& circumstances) const {
  return std::ranges::equal(wanted, circumstances, [](std::optional<bool> wish, bool is_so) {
    return wish.value_or(is_so) == is_so;
  });
}

int RuleSet::acting_rule(const Circumstances& circumstances) const {
  const auto holds = [&](const RealmRule& rule) { return rule.holds_in(circumstances); };
  return static_cast<int>(std::ranges::find_if(rules, holds) - rules.begin());
}

Tactic RuleSet::tactic_at(int place) const {
  return place < std::ssize(rules) ? rules[place].tactic : Tactic::Progress;
}

std::string rule_in_words(const RealmRule& rule) {
  constexpr std::array tactics{"progress", "attack", "evade", "go for a power-up"};
  const std::string_view tactic = tactics.at(std::to_underlying(rule.tactic));
  std::vector<std::string_view> clauses;
  for (std::size_t index = 0; index < realm_conditions.size(); ++index) {
    if (const std::optional<bool> wish = rule.wanted.at(index))
      clauses.push_back(realm_conditions.at(index).words_for(*wish));
  }
  if (clauses.empty()) return fmt::format("Always {}.", tactic);
  const std::string_view last = clauses.back();
  clauses.pop_back();
  return fmt::format("If {}{}{}, {}.", fmt::join(clauses, ", "), clauses.empty() ? "" : " and ",
                     last, tactic);
}

RuleSet random_rule_set(Random& random) {
  RuleSet set{std::vector<RealmRule>(rules_in_a_set)};
  for (RealmRule& rule : set.rules) mutate(rule, 1, random);
  return set;
}

RuleSet bred_rule_set(const RuleSet& one, const RuleSet& other, Random& random) {
  RuleSet child = one;
  const int count = static_cast<int>(child.rules.size());
  const int first_cut = random.below(count);
  const int second_cut = random.below(count);
  for (int place = 0; place < count; ++place) {
    if ((place < first_cut) != (place < second_cut)) child.rules[place] = other.rules.at(place);
    mutate(child.rules[place], rule_mutation_chance, random);
  }
  return child;
}

}  // namespace leeway
