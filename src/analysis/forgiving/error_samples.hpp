#pragma once

// The timing errors of some rollouts. They are the points of a lattice and not random draws, so a
// few dozen tell a risk as well as hundreds would.

#include <cstdint>
#include <span>
#include <vector>

#include "games/input.hpp"

namespace leeway {

struct ErrorDraw {
  int frames = 0;
  /// How much likelier it is than its share of the draws.
  float weight = 1;
};

/// An input, and the error with which each rollout makes it.
struct Mistimed {
  Input meant;
  std::span<const ErrorDraw> draws;
};

struct ErrorSpread {
  /// In frames: the standard deviation, and the most by which an input is early or late.
  double deviation = 0;
  int most = 0;
  /// Errors are drawn so many times as large, and weighted back, to see more of the rare ones.
  double inflation = 1;
};

class ErrorSamples {
 public:
  /// The count must be a prime, or 1.
  ErrorSamples(int count, ErrorSpread spread, std::uint64_t seed);

  [[nodiscard]] int size() const { return static_cast<int>(shares_.size()); }
  [[nodiscard]] int most() const { return most_; }
  /// What each rollout stands for, when they are in order of their places. The sum is 1.
  [[nodiscard]] std::span<const double> shares() const { return shares_; }
  /// The rollouts, with those first that a manoeuvre is likeliest to lose.
  [[nodiscard]] std::span<const int> riskiest_first() const { return order_; }

  /// For the inputs of one manoeuvre. Those that matter most get the most even draws.
  void by_role(std::span<const Input> inputs, std::vector<Mistimed>& mistimed) const;
  /// For any number of inputs, which follow `earlier` others. The errors must not be inflated.
  void in_turn(std::span<const Input> inputs, std::size_t earlier,
               std::vector<Mistimed>& mistimed) const;

 private:
  [[nodiscard]] std::span<const ErrorDraw> column(std::size_t dimension) const;

  int most_;
  std::vector<ErrorDraw> draws_;
  std::vector<double> shares_;
  std::vector<int> order_;
};

}  // namespace leeway
