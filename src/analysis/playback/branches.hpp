#pragma once

#include <ankerl/unordered_dense.h>

#include <utility>

#include "core/base/hash.hpp"
#include "games/playthrough.hpp"

namespace leeway {

/// The distinct states that many runs are in, numbered from 0. In a round, every run is played on
/// to its next input, and so to a state of the next round.
class Branches {
 public:
  Branches() = default;
  Branches(const Branches&) = delete;
  Branches& operator=(const Branches&) = delete;
  virtual ~Branches() = default;

  /// Leaves only the game's start.
  virtual void restart() = 0;
  virtual void resume(int state) = 0;
  /// Plays on until so many frames after the resumed state. The ending counts the frames from
  /// there.
  virtual Ending play_until(int frames) = 0;
  /// The number, in the next round, of the state that an input would now give.
  virtual int branch(Action action) = 0;
  virtual void end_round() = 0;
};

template <Game G>
class BranchesOf final : public Branches {
 public:
  explicit BranchesOf(const Playthrough<G>& start) : start_(start), run_(start) {}

  void restart() override {
    next_.clear();
    next_.insert(start_);
    end_round();
  }

  void resume(int state) override {
    run_ = now_.values()[state];
    first_frame_ = run_.frame();
  }

  Ending play_until(int frames) override {
    run_.run_until(first_frame_ + frames);
    Ending ending = run_.ending();
    ending.frames -= first_frame_;
    return ending;
  }

  int branch(Action action) override {
    Playthrough<G> fork = run_;
    fork.apply(action);
    const auto found = next_.insert(std::as_const(fork)).first;
    return static_cast<int>(found - next_.begin());
  }

  void end_round() override {
    std::swap(now_, next_);
    next_.clear();
  }

 private:
  /// A state decides all that follows, whichever frame it is reached in.
  struct ByState {
    using is_avalanching = void;

    std::uint64_t operator()(const Playthrough<G>& run) const { return BytesHash{}(run.state()); }
    bool operator()(const Playthrough<G>& one, const Playthrough<G>& other) const {
      return one.state() == other.state();
    }
  };

  using States = ankerl::unordered_dense::set<Playthrough<G>, ByState, ByState>;

  Playthrough<G> start_;
  States now_;
  States next_;
  Playthrough<G> run_;
  int first_frame_ = 0;
};

}  // namespace leeway
