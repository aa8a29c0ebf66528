#pragma once

#include "engine/routes/failure.hpp"

namespace leeway {

/// The level around the place where a search got stuck, in plain characters, with a key. Empty if
/// the failure has no area.
std::string sketch_area(const Failure& failure, const Course& course);

}  // namespace leeway
