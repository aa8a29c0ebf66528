#include "analysis/playback/route_analysis.hpp"

#include "analysis/playback/analysis.hpp"

namespace leeway {
namespace {

template <Game G>
class AnalysisOf : public RouteAnalysis {
 public:
  AnalysisOf(const G& game, const Replay& replay, Noise noise, Depth depth)
      : analysis_(game, replay, noise, depth) {}
  bool run(std::int64_t work) override { return analysis_.run(work); }
  [[nodiscard]] double share_done() const override { return analysis_.share_done(); }
  [[nodiscard]] const Route& route() const override { return analysis_.route(); }
  [[nodiscard]] Measures measures() const override { return analysis_.measures(); }
  [[nodiscard]] std::vector<GuideStep> guide(std::span<const Window> windows) const override {
    return write_guide(analysis_.game(), route(), windows);
  }

 private:
  Analysis<G> analysis_;
};

}  // namespace

std::unique_ptr<RouteAnalysis> start_analysis(const AnyGame& game, const Replay& replay,
                                              Noise noise, Depth depth) {
  const auto start = [&]<class G>(const G& typed) -> std::unique_ptr<RouteAnalysis> {
    return std::make_unique<AnalysisOf<G>>(typed, replay, noise, depth);
  };
  return std::visit(start, game);
}

}  // namespace leeway
