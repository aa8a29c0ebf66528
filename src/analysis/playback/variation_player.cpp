#include "analysis/playback/variation_player.hpp"

#include "games/registry/dispatch.hpp"

namespace leeway {

std::unique_ptr<VariationPlayer> make_variation_player(const AnyGame& game, const Route& route) {
  return dispatch<std::unique_ptr<VariationPlayer>>(game, [&]<class G>(const G& typed) {
    return std::make_unique<VariationPlayerOf<G>>(typed, route);
  });
}

}  // namespace leeway
