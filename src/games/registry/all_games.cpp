#include "games/registry/all_games.hpp"

#include "games/registry/dispatch.hpp"
#include "games/route_search.hpp"

namespace leeway {
namespace {

template <class... Games>
std::vector<Profile> profiles_of(GameList<Games...> /*list*/) {
  std::vector<Profile> all;
  for (const std::vector<Profile>& own : {Games::profiles()...}) {
    for (const Profile& profile : own) all.push_back(profile);
  }
  return all;
}

}  // namespace

std::span<const Profile> all_profiles() {
  static const std::vector<Profile> profiles = profiles_of(AllGames{});
  return profiles;
}

std::unique_ptr<RouteSearch> start_quickest_search(const AnyGame& game, int step_frames,
                                                   SearchLimits limits) {
  return dispatch<std::unique_ptr<RouteSearch>>(game, [&](const auto& typed) {
    if constexpr (requires { typed.start_quickest_search(step_frames, limits); }) {
      return typed.start_quickest_search(step_frames, limits);
    } else {
      return nullptr;
    }
  });
}

std::unique_ptr<Search> start_every_frame_search(const AnyGame& game, SearchLimits limits) {
  return dispatch<std::unique_ptr<Search>>(game, [&](const auto& typed) {
    if constexpr (requires { typed.start_every_frame_search(limits); }) {
      return typed.start_every_frame_search(limits);
    } else {
      return nullptr;
    }
  });
}

}  // namespace leeway
