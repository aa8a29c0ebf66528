#include "games/profile.hpp"

#include "core/base/lookup.hpp"
#include "games/rules.hpp"

namespace leeway {

const Profile& find_profile(std::string_view name) {
  return find_named(all_profiles(), &Profile::name, name, "physics");
}

std::string summarise(const Profile& profile) {
  return profile.rules->summary();
}

Reach reach_of(const Profile& profile) {
  return profile.rules->reach();
}

AnyGame make_game(const Course& course, const Profile& profile) {
  return profile.rules->make_game(course, profile);
}

}  // namespace leeway
