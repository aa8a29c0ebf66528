#include "engine/levels/bundled.hpp"

#include <level_texts.hpp>

#include "core/base/lookup.hpp"
#include "io/text/level_set.hpp"

namespace leeway {

NamedLevel bundled_level(std::string_view name) {
  using level_texts::Text;
  const Text& bundled = find_named<Text>(level_texts::all, &Text::name, name, "bundled level");
  return {std::string(name), read_level(bundled.text)};
}

}  // namespace leeway
