#include "wire/commands/command_table.hpp"
#include "wire/commands/other_commands.hpp"

namespace leeway {

std::span<const Command> all_commands() {
  static const CommandTable table = [] {
    CommandTable listed{{starter_commands().begin(), starter_commands().end()}};
    list_other_commands(listed);
    return listed;
  }();
  return table.commands;
}

}  // namespace leeway
