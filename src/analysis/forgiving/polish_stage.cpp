#include "analysis/forgiving/improver_stage.hpp"
#include "analysis/forgiving/polish.hpp"
#include "games/registry/dispatch.hpp"

namespace leeway {
namespace {

constexpr int rollout_count = 211;
constexpr int most_sweeps = 3;

/// Polishes a whole route again and again, each time with other errors, until nothing changes.
template <Game G>
class PolishStage final : public ImproverStage {
 public:
  PolishStage(const G& game, const Route& route, const Brief& brief, std::int64_t budget)
      : game_(&game), brief_(brief), budget_(budget) {
    start_sweep({route.inputs, route.ending.frames});
  }

  SearchState step() override {
    if (was_cut_short()) return SearchState::Found;
    if (!sweep_->polish.is_done()) {
      sweep_->polish.step();
    } else if (sweep_->polish.has_changed() && ++sweeps_done_ < most_sweeps) {
      earlier_frames_ = simulated_frames();
      start_sweep(sweep_->polish.leg());
    } else {
      return SearchState::Found;
    }
    return SearchState::Running;
  }

  [[nodiscard]] Replay inputs() const override { return sweep_->polish.leg().inputs; }
  [[nodiscard]] std::int64_t simulated_frames() const override {
    return earlier_frames_ + sweep_->polish.simulated_frames();
  }
  [[nodiscard]] bool was_cut_short() const override { return simulated_frames() >= budget_; }
  [[nodiscard]] double share_done() const override {
    return std::min((sweeps_done_ + sweep_->polish.share_done()) / most_sweeps, 1.0);
  }

 private:
  struct Sweep {
    Sweep(const G& game, const Brief& brief, int number, RouteLeg leg)
        : samples(rollout_count, brief.errors(polish_caution), number),
          polish(game, samples, polish_prices(brief), Polishing::EveryInput, {game.start()},
                 Rollouts<G>::only(game.start(), 0), std::move(leg)) {}

    ErrorSamples samples;
    Polish<G> polish;
  };

  void start_sweep(RouteLeg leg) {
    sweep_ = std::make_unique<Sweep>(*game_, brief_, sweeps_done_, std::move(leg));
  }

  const G* game_;
  Brief brief_;
  std::int64_t budget_;
  int sweeps_done_ = 0;
  std::int64_t earlier_frames_ = 0;
  std::unique_ptr<Sweep> sweep_;
};

}  // namespace

std::unique_ptr<ImproverStage> make_polish_stage(const AnyGame& game, const Route& route,
                                                 const Brief& brief, std::int64_t budget) {
  return dispatch<std::unique_ptr<ImproverStage>>(game, [&]<class G>(const G& typed) {
    return std::make_unique<PolishStage<G>>(typed, route, brief, budget);
  });
}

}  // namespace leeway
