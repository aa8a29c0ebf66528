// The part of the engine that the page's first routes wait for.

#include "wasm/bindings.hpp"

namespace leeway {

std::span<const Command> module_commands() {
  return starter_commands();
}

}  // namespace leeway
