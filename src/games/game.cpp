#include "games/game.hpp"

namespace leeway {

GameBase::GameBase(Course course, Profile profile)
    : course_(std::move(course)), profile_(std::move(profile)) {}

}  // namespace leeway
