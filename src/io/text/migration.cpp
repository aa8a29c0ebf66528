#include "io/text/migration.hpp"

#include "core/json/codec.hpp"
#include "games/former_names.hpp"
#include "games/profile/profile_file.hpp"
#include "io/text/named_level.hpp"

namespace leeway {
namespace {

bool has_spring(const Json& level) {
  if (kind_of(level) != JsonKind::Object) return false;
  try {
    return from_json<NamedLevel>(level, "a level").file.level->kinds().has(Tile::Spring);
  } catch (const InputError&) {
    // Its reader will say what is wrong with it.
    return false;
  }
}

void migrate_physics(std::string_view name, const Json& level, Json& to) {
  if (name == nes && has_spring(level)) {
    assign(to, profile_json(former_nes()));
  } else {
    assign(to, renamed_physics(name));
  }
}

// NOLINTBEGIN(misc-no-recursion): the parser limits how deep a file is.
void copy_migrating(const Json& from, Json& to) {
  if (kind_of(from) == JsonKind::Object) {
    make_object(to);
    for (const auto& [key, value] : object_entries(from, "")) {
      if (key == "physics" && kind_of(value) == JsonKind::Text) {
        migrate_physics(as_text(value, key), field(from, "level"), add_field(to, key));
      } else {
        copy_migrating(value, add_field(to, key));
      }
    }
  } else if (kind_of(from) == JsonKind::List) {
    make_list(to);
    for (const Json& value : list_elements(from, "")) copy_migrating(value, add_element(to));
  } else {
    assign(to, share(from));
  }
}
// NOLINTEND(misc-no-recursion)

}  // namespace

SharedJson migrated_from_version_1(const Json& file) {
  const std::shared_ptr<Json> copy = new_json();
  copy_migrating(file, *copy);
  return copy;
}

const Profile& former_nes() {
  static const Profile profile = read_profile(*parse_shared_json(
      R"({"version": 1, "base": "nes", "name": "nes-1.0", "label": "NES-like, as in 1.0"})"));
  return profile;
}

}  // namespace leeway
