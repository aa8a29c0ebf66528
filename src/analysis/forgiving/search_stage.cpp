#include "analysis/forgiving/improver_stage.hpp"
#include "games/registry/dispatch.hpp"

namespace leeway {
namespace {

template <SideOnGame G>
class SearchStage final : public ImproverStage {
 public:
  SearchStage(const G& game, const CostToGo& table, const RolloutSettings& settings,
              const ErrorSamples& samples)
      : search_(game, table, settings, {game.start()}, Rollouts<G>(game.start(), 0, samples)) {}

  SearchState step() override { return search_.step(); }
  [[nodiscard]] Replay inputs() const override { return search_.inputs(); }
  [[nodiscard]] std::int64_t simulated_frames() const override {
    return search_.simulated_frames();
  }
  [[nodiscard]] std::int64_t expanded() const override { return search_.expanded(); }

 private:
  RolloutSearch<G> search_;
};

}  // namespace

std::unique_ptr<ImproverStage> make_search_stage(const AnyGame& game, const CostToGo& table,
                                                 const RolloutSettings& settings,
                                                 const ErrorSamples& samples) {
  return dispatch_side_on<std::unique_ptr<ImproverStage>>(game, [&]<class G>(const G& typed) {
    return std::make_unique<SearchStage<G>>(typed, table, settings, samples);
  });
}

}  // namespace leeway
