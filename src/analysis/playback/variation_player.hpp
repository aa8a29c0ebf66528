#pragma once

// Plays a route's variations without replaying what they share. A run starts from the route's own
// state at its last unchanged input. Past its rewritten stretch, its fate depends only on its state
// at each input, so runs that fall into step (against the same wall, say) share one ending.
// That keeps the measures of a long route from taking time in the square of its length.

#include <ankerl/unordered_dense.h>

#include <cstdint>
#include <memory>
#include <vector>

#include "analysis/playback/branches.hpp"
#include "analysis/playback/variation.hpp"
#include "core/base/hash.hpp"

namespace leeway {

class VariationPlayer {
 public:
  explicit VariationPlayer(Route route) : route_(std::move(route)) {}
  VariationPlayer(const VariationPlayer&) = delete;
  VariationPlayer& operator=(const VariationPlayer&) = delete;
  virtual ~VariationPlayer() = default;

  [[nodiscard]] const Route& route() const { return route_; }

  /// The same ending as simulating all of the variation's inputs from the start.
  virtual Ending play(const Variation& variation) = 0;
  /// Roughly the frames simulated so far.
  [[nodiscard]] virtual std::int64_t work() const = 0;

  /// For playing many runs of the same game abreast.
  [[nodiscard]] virtual std::unique_ptr<Branches> make_branches() const = 0;

 private:
  Route route_;
};

/// The game must outlive the player.
std::unique_ptr<VariationPlayer> make_variation_player(const AnyGame& game, const Route& route);

template <Game G>
class VariationPlayerOf final : public VariationPlayer {
 public:
  VariationPlayerOf(const G& game, const Route& route) : VariationPlayer(route) {
    Playthrough<G> run(game);
    checkpoints_.push_back(run);
    for (const Input& input : route.inputs) {
      run.run_until(input.frame);
      run.apply(input.action);
      checkpoints_.push_back(run);
    }
  }

  Ending play(const Variation& variation) override {
    Playthrough<G> run = checkpoints_[variation.first];
    const int first_frame = run.frame();
    run.play(variation.rewritten, variation.frame_limit);
    const Ending ending = finish(run, variation);
    work_ += run.frame() - first_frame + 1;
    return ending;
  }

  [[nodiscard]] std::int64_t work() const override { return work_; }

  [[nodiscard]] std::unique_ptr<Branches> make_branches() const override {
    return std::make_unique<BranchesOf<G>>(checkpoints_.front());
  }

 private:
  /// All that decides the rest of a run which is about to make one of the route's inputs.
  struct Moment {
    using EqualByBytes = void;

    G::State state;
    std::uint32_t input_index = 0;
    int frames_left = 0;

    bool operator==(const Moment&) const = default;
  };

  static_assert(sizeof(Moment) == sizeof(typename G::State) + 2 * sizeof(int));
  static constexpr std::size_t max_remembered = 24'000'000 / sizeof(Moment);

  Ending finish(Playthrough<G>& run, const Variation& variation) {
    std::vector<Moment> passed;
    for (std::size_t index = variation.resume; index < route().inputs.size(); ++index) {
      const Input& input = route().inputs[index];
      if (!run.reach(input.frame + variation.shift, variation.frame_limit)) break;
      const Moment moment{run.state(), static_cast<std::uint32_t>(index),
                          variation.frame_limit - run.frame()};
      if (const auto known = endings_.find(moment); known != endings_.end()) {
        return remember(passed, moved_by(known->second, variation.shift), variation.shift);
      }
      passed.push_back(moment);
      run.apply(input.action);
    }
    run.run_until(variation.frame_limit);
    return remember(passed, run.ending(), variation.shift);
  }

  Ending remember(const std::vector<Moment>& moments, Ending ending, int shift) {
    if (endings_.size() > max_remembered) endings_.clear();
    for (const Moment& moment : moments) endings_.emplace(moment, moved_by(ending, -shift));
    return ending;
  }

  static Ending moved_by(Ending ending, int frames) {
    ending.frames += frames;
    return ending;
  }

  /// Element n is the route just after its first n inputs.
  std::vector<Playthrough<G>> checkpoints_;
  /// Endings in the route's own time, without any shift.
  ankerl::unordered_dense::map<Moment, Ending, BytesHash> endings_;
  std::int64_t work_ = 0;
};

}  // namespace leeway
