#pragma once

// How a run on a chain went: which blocks it cleared, which one ended it, and how briskly it moved.

#include <span>
#include <vector>

#include "labs/runner/chain.hpp"
#include "labs/runner/scorecard.hpp"

namespace leeway {

/// How well a player is doing.
struct Form {
  /// The mean speed, as a share of the top speed.
  double pace = 0.5;
  double seconds_a_block = 2;
};

/// From 0 to 1, for a block so many tiles along. It rises sooner for a player who is fast and
/// spends little time on each block.
double difficulty_at(int tiles, Form form);

struct Attempt {
  /// Its place in the chain.
  int block = 0;
  bool is_cleared = false;
};

struct Judgement {
  /// In order. A block that was jumped over has none.
  std::vector<Attempt> attempts;
  /// The farthest block cleared.
  int cleared = 0;
  Form form;

  void add_to(Scorecard& scorecard, std::span<const Block> chain) const;
};

/// A death is blamed on the block of the enemy that caused it, on one that the player slid off as
/// they landed, and otherwise on the next. `game` is the chain's.
Judgement judge(std::span<const Block> chain, const AnyGame& game, const Replay& inputs,
                int frames);

}  // namespace leeway
