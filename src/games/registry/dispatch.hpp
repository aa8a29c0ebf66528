#pragma once

// Compiles a hot loop once for each game, and picks the one for an AnyGame. It includes every game,
// so no header includes it.

#include <stdexcept>

#include "games/any_game.hpp"
#include "games/registry/all_games.hpp"

namespace leeway {

template <class Result, class G, class... Others>
Result dispatch_among(GameList<G, Others...> /*list*/, const AnyGame& game, auto& kernel) {
  if (const G* const typed = game.downcast<G>()) return kernel(*typed);
  if constexpr (sizeof...(Others) > 0) {
    return dispatch_among<Result>(GameList<Others...>{}, game, kernel);
  } else {
    throw std::logic_error("the game is not in AllGames");
  }
}

/// Calls `kernel` with the game itself, which lives as long as any copy of the handle does.
template <class Result>
Result dispatch(const AnyGame& game, auto kernel) {
  return dispatch_among<Result>(AllGames{}, game, kernel);
}

/// The same for a kernel that only games seen from the side can run. The game must be one.
template <class Result>
Result dispatch_side_on(const AnyGame& game, auto kernel) {
  return dispatch<Result>(game, [&]<class G>(const G& typed) -> Result {
    if constexpr (SideOnGame<G>) {
      return kernel(typed);
    } else {
      throw std::logic_error("the game is not seen from the side");
    }
  });
}

}  // namespace leeway
