#include "engine/routes/retime.hpp"

#include "analysis/playback/noisy_runs.hpp"

namespace leeway {
namespace {

class RetimeJob : public Job<NoisyMetrics> {
 public:
  RetimeJob(const Setup& setup, const Replay& inputs)
      : game_(setup.game()),
        player_(make_variation_player(game_, make_route(game_, inputs))),
        runs_(game_, *player_, setup.noise) {}

  bool run(std::int64_t work) override { return runs_.run(work); }

  [[nodiscard]] Progress progress() const override {
    return {Stage::Measuring, static_cast<double>(runs_.ended()) / noisy_run_count};
  }

  NoisyMetrics result() override {
    const NoisySummary summary = runs_.summary();
    return {summary.finish_rate, summary.median_progress};
  }

 private:
  AnyGame game_;
  std::unique_ptr<VariationPlayer> player_;
  NoisyRuns runs_;
};

}  // namespace

JobPtr<NoisyMetrics> start_retime(const ReplayRequest& request) {
  return std::make_unique<RetimeJob>(request.setup, request.inputs);
}

}  // namespace leeway
