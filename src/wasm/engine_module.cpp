// The whole engine.

#include "wasm/bindings.hpp"

namespace leeway {

std::span<const Command> module_commands() {
  return all_commands();
}

}  // namespace leeway
