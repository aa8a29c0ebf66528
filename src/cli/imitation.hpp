#pragma once

#include <array>

#include "cli/commands.hpp"

namespace leeway {

/// In the order of `method_names`.
inline constexpr std::array method_labels{"Fitted player", "Dynamic scripting", "Neuroevolution",
                                          "Backpropagation", "Forward jumping"};

/// `leeway train`
Report train_model(const Options& options);

/// `leeway imitate`
Report imitate(const Options& options, const Json& setup);

}  // namespace leeway
