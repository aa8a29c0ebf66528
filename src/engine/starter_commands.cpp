#include <array>

#include "engine/catalog.hpp"
#include "engine/command.hpp"
#include "engine/commands.hpp"
#include "engine/route_jobs.hpp"

namespace leeway {

std::span<const Command> starter_commands() {
  // web/src/engine/modules.ts lists the same names.
  static constexpr std::array commands{
      Command{"catalog", at_once<catalog>},
      Command{"read_own_level", at_once<read_own_level>},
      Command{"describe_physics", at_once<describe_physics>},
      Command{"describe_search", at_once<describe_search>},
      Command{"inspect", at_once<inspect>},
      Command{"new_scene", at_once<make_scene>},
      Command{"make_link", at_once<make_link>},
      Command{"open_link", at_once<open_link>},
      Command{"solve", start_solve},
      Command{"perturb", start_perturb},
  };
  return commands;
}

}  // namespace leeway
