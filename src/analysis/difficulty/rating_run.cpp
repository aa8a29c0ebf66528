#include "analysis/difficulty/rating_run.hpp"

#include <stdexcept>

#include "analysis/difficulty/rater.hpp"

namespace leeway {
namespace {

template <SideOnGame G>
class RatingRunOf : public RatingRun {
 public:
  RatingRunOf(const G& game, const Replay& route, Noise noise, std::int64_t budget)
      : game_(game), rater_(game_, make_route(game_, route), noise, budget) {}
  bool run(std::int64_t work) override { return rater_.run(work); }
  [[nodiscard]] double share_done() const override { return rater_.share_done(); }
  [[nodiscard]] bool is_out_of_budget() const override { return rater_.is_out_of_budget(); }
  [[nodiscard]] const Rating& rating() const override { return rater_.rating(); }

 private:
  G game_;
  Rater<G> rater_;
};

}  // namespace

std::unique_ptr<RatingRun> start_rating(const AnyGame& game, const Replay& route, Noise noise,
                                        std::int64_t budget) {
  const auto start = [&]<class G>(const G& typed) -> std::unique_ptr<RatingRun> {
    if constexpr (SideOnGame<G>)
      return std::make_unique<RatingRunOf<G>>(typed, route, noise, budget);
    throw std::logic_error("only a game seen from the side can be rated");
  };
  return std::visit(start, game);
}

}  // namespace leeway
