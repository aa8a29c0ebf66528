#pragma once

// Runs that all play one route blind, each with timing errors of its own.

#include <algorithm>
#include <span>
#include <vector>

#include "analysis/forgiving/error_samples.hpp"
#include "analysis/hands/hands.hpp"
#include "games/game.hpp"

namespace leeway {

/// One of them, as it is played.
template <Game G>
struct Rollout {
  G::State state;
  int frame = 0;
  /// As they are made, in order. Those before `next` have been.
  Replay inputs;
  std::size_t next = 0;
  double weight = 1;

  [[nodiscard]] bool is_playing() const { return state.outcome == Outcome::Playing; }

  /// Returns the frames simulated.
  int play_until(const G& game, int until) {
    const int from = frame;
    while (frame < until && is_playing()) {
      for (; next < inputs.size() && inputs[next].frame <= frame; ++next)
        game.apply(state, inputs[next].action);
      const int stop = next < inputs.size() ? std::min(inputs[next].frame, until) : until;
      frame += advance_by(game, state, stop - frame);
    }
    return frame - from;
  }
};

/// All of them, at one frame.
template <Game G>
class Rollouts {
 public:
  /// As yet without members.
  explicit Rollouts(int frame = 0) : frame_(frame) {}

  static Rollouts only(const G::State& state, int frame) {
    Rollouts one(frame);
    one.add({state});
    return one;
  }

  [[nodiscard]] int frame() const { return frame_; }
  [[nodiscard]] int size() const { return static_cast<int>(members_.size()); }

  /// Readies one to play on, with some more inputs.
  void take(int number, std::span<const Mistimed> mistimed, Rollout<G>& rollout) const {
    const Member& member = members_[number];
    rollout.state = member.state;
    rollout.frame = frame_;
    rollout.next = 0;
    rollout.weight = member.weight;
    Replay& inputs = rollout.inputs;
    inputs.clear();
    Hands hands(frame_);
    for (int index = member.first_pending; index < member.end_pending; ++index) {
      hands.keep(pending_[index]);
      inputs.push_back(pending_[index]);
    }
    for (const auto& [meant, draws] : mistimed) {
      const Input made = hands.make(meant, draws[number].frames);
      rollout.weight *= draws[number].weight;
      inputs.push_back(made);
      for (auto at = inputs.end() - 1; at != inputs.begin() && at[-1].frame > made.frame; --at)
        std::iter_swap(at, at - 1);
    }
  }

  /// Drops all members, to take new ones at a frame.
  void restart(int frame) {
    frame_ = frame;
    members_.clear();
    pending_.clear();
  }

  /// For one that has been played up to the frame.
  void add(const Rollout<G>& rollout) {
    const int first = static_cast<int>(pending_.size());
    for (const Input& input : std::span(rollout.inputs).subspan(rollout.next))
      pending_.push_back(input);
    members_.push_back(
        {rollout.state, 0, rollout.weight, first, static_cast<int>(pending_.size())});
  }
  void drop_last() { members_.pop_back(); }
  /// In tiles along the level.
  void place_last(double x) { members_.back().x = x; }

  /// Of their places, in square tiles.
  [[nodiscard]] double variance() const {
    double sum = 0;
    double squares = 0;
    for (const Member& member : members_) {
      const double x = member.x - members_.front().x;
      sum += member.weight * x;
      squares += member.weight * x * x;
    }
    const double total = weight();
    return std::max(squares - sum * sum / total, 0.0) / total;
  }

  [[nodiscard]] double weight() const {
    double total = 0;
    for (const Member& member : members_) total += member.weight;
    return total;
  }

  /// One for each sample, in order of their places, with copies of some for those that were lost.
  /// There must be one.
  [[nodiscard]] Rollouts resampled(const ErrorSamples& samples) const {
    std::vector<std::pair<double, int>> order;
    order.reserve(members_.size());
    for (int number = 0; number < size(); ++number) order.emplace_back(members_[number].x, number);
    std::ranges::sort(order);
    Rollouts all(frame_);
    all.pending_ = pending_;
    all.members_.reserve(samples.size());
    const double total = weight();
    double wanted = 0;
    double passed = 0;
    int at = -1;
    for (const double share : samples.shares()) {
      while (passed < total * (wanted + share / 2) && at + 1 < size())
        passed += members_[order[++at].second].weight;
      all.members_.emplace_back(members_[order[at].second]).weight = share;
      wanted += share;
    }
    return all;
  }

 private:
  struct Member {
    G::State state;
    double x = 0;
    double weight = 0;
    /// The inputs that it has yet to make.
    int first_pending = 0;
    int end_pending = 0;
  };

  int frame_;
  std::vector<Member> members_;
  Replay pending_;
};

}  // namespace leeway
