#pragma once

// A table of commands as a WebAssembly module. web/src/engine/worker.ts drives it.

#include <span>

#include "wire/commands/command.hpp"

namespace leeway {

/// Each *_module.cpp defines this, and the linker drops whatever its commands do not use.
std::span<const Command> module_commands();

}  // namespace leeway
