#include "analysis/forgiving/improver_stage.hpp"
#include "analysis/forgiving/polish.hpp"
#include "games/registry/dispatch.hpp"

namespace leeway {
namespace {

template <Game G>
class PolishStage final : public ImproverStage {
 public:
  PolishStage(const G& game, const Replay& inputs, const ErrorSamples& samples, Prices prices,
              const PolishSettings& settings)
      : polish_(game, inputs, samples, prices, settings) {}

  SearchState step() override {
    if (polish_.is_done()) return SearchState::Found;
    polish_.step();
    return SearchState::Running;
  }

  [[nodiscard]] Replay inputs() const override { return polish_.inputs(); }
  [[nodiscard]] std::int64_t simulated_frames() const override {
    return polish_.simulated_frames();
  }

 private:
  Polish<G> polish_;
};

}  // namespace

std::unique_ptr<ImproverStage> make_polish_stage(const AnyGame& game, const Replay& inputs,
                                                 const ErrorSamples& samples, Prices prices,
                                                 const PolishSettings& settings) {
  return dispatch<std::unique_ptr<ImproverStage>>(game, [&]<class G>(const G& typed) {
    return std::make_unique<PolishStage<G>>(typed, inputs, samples, prices, settings);
  });
}

}  // namespace leeway
