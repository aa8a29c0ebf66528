#pragma once

#include <span>

#include "core/base/parameter.hpp"

namespace leeway {

/// Of every search. Each uses only some.
std::span<const Parameter> search_parameters();

}  // namespace leeway
