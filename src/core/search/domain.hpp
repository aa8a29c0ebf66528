#pragma once

// What a search may know of a problem: states, the actions between them, and how long each takes.

#include <algorithm>
#include <concepts>
#include <cstdint>

#include "core/base/hash.hpp"

namespace leeway {

/// One edge of the search graph: the action taken, its duration, and the state it led to.
template <class State, class Action>
struct Step {
  State state;
  Action action{};
  std::uint16_t frames = 0;
};

template <class D>
using StepOf = Step<typename D::State, typename D::Action>;

/// A `State` is what gets simulated; states with equal `Key`s count as duplicates.
/// `expand` visits every child in a fixed order, and returns the frames it simulated.
/// `distance_to_goal` only reports progress; it never guides the search.
template <class D>
concept Domain = PlainValue<typename D::Key> &&
                 requires(const D domain, const D::State state, void (*visit)(const StepOf<D>&)) {
                   { domain.start() } -> std::same_as<typename D::State>;
                   { domain.key(state) } -> std::same_as<typename D::Key>;
                   { domain.is_goal(state) } -> std::same_as<bool>;
                   { domain.is_dead(state) } -> std::same_as<bool>;
                   { domain.distance_to_goal(state) } -> std::same_as<double>;
                   { domain.expand(state, visit) } -> std::same_as<int>;
                 };

/// In millionths of a frame. Integers keep ties exact, and a decimal unit keeps them exact under
/// multipliers such as 0.1.
using Cost = std::int64_t;
inline constexpr Cost cost_per_frame = 1'000'000;

/// Rounds to the nearest unit. `frames` is never negative.
inline Cost to_cost(double frames) {
  // Under a physics that barely moves, an estimate could overflow, or do so once it is weighted.
  constexpr double most_frames = 1e11;
  // NOLINTNEXTLINE(*-incorrect-roundings)
  return static_cast<Cost>(std::min(frames, most_frames) * cost_per_frame + 0.5);
}

/// A step's cost, or an estimate of the cost that remains after it.
template <class F, class D>
concept StepValue = requires(const F value, const StepOf<D> step) {
  { value(step) } -> std::same_as<Cost>;
};

}  // namespace leeway
