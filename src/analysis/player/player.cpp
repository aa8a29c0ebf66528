#include "analysis/player/player.hpp"

#include "analysis/player/sighted_player.hpp"
#include "games/registry/dispatch.hpp"

namespace leeway {
namespace {

template <SideOnGame G>
class PartyOf final : public Party {
 public:
  PartyOf(AnyGame game, const G& typed, Policy policy)
      : game_(std::move(game)),
        policy_(std::move(policy)),
        imagination_(typed, policy_),
        habits_(imagination_) {}

  std::unique_ptr<Player> player_at(const AnyState& start, const Reflexes& reflexes) override {
    return std::make_unique<SightedPlayer<G>>(imagination_, habits_, reflexes,
                                              start.as<typename G::State>());
  }

 private:
  /// It keeps the typed game alive.
  AnyGame game_;
  Policy policy_;
  Imagination<G> imagination_;
  Habits<G> habits_;
};

}  // namespace

std::unique_ptr<Party> make_party(const AnyGame& game, std::shared_ptr<const Roadmap> roadmap,
                                  const Reflexes& reflexes, std::uint64_t seed,
                                  std::shared_ptr<const TileCosts> taste) {
  Policy policy(game, std::move(roadmap), reflexes, std::move(taste), seed);
  return dispatch_side_on<std::unique_ptr<Party>>(game, [&]<class G>(const G& typed) {
    return std::make_unique<PartyOf<G>>(game, typed, std::move(policy));
  });
}

}  // namespace leeway
