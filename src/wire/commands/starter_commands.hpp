#pragma once

#include "engine/catalog/catalog.hpp"
#include "engine/levels/header.hpp"
#include "engine/levels/inspect.hpp"
#include "engine/levels/migrate.hpp"
#include "engine/routes/describe_search.hpp"
#include "engine/routes/retime.hpp"
#include "wire/files/link.hpp"

namespace leeway {

/// Lists what the page needs to show its first routes. A module with only these links little else.
void list_starter_commands(auto& list) {
  list.template add<catalog>("catalog");
  list.template add<read_own_level>("read_own_level");
  list.template add<read_header>("read_header");
  list.template add<write_header>("write_header");
  list.template add<migrate_record>("migrate_record");
  list.template add<describe_physics>("describe_physics");
  list.template add<describe_search>("describe_search");
  list.template add<inspect>("inspect");
  list.template add<new_scene>("new_scene");
  list.template add<make_link>("make_link");
  list.template add<open_link>("open_link");
  list.template add<start_solve>("solve");
  list.template add<start_perturb>("perturb");
  list.template add<start_retime>("retime");
}

}  // namespace leeway
