#pragma once

#include <array>
#include <cstdint>
#include <string_view>

namespace leeway {

/// The baseline learns nothing.
enum class Method : std::uint8_t { Fitted, Scripting, Neuroevolution, Backpropagation, Baseline };

inline constexpr std::array<std::string_view, 5> method_names{
    "fitted", "scripting", "neuroevolution", "backpropagation", "baseline"};

inline constexpr std::array learning_methods{Method::Fitted, Method::Scripting,
                                             Method::Neuroevolution, Method::Backpropagation};

}  // namespace leeway
