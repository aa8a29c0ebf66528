#include "io/maps/tiled_traits.hpp"

#include <nlohmann/json.hpp>

#include "core/base/text.hpp"
#include "io/maps/loose_json.hpp"
#include "io/maps/meaning.hpp"

namespace leeway {
namespace {

void add_property(std::string_view full_name, const Json& value, Traits& traits) {
  const std::string name = shortened(full_name);
  const std::string lower = to_lower(name);
  const std::string text = value.is_string() ? value.get<std::string>() : "";
  const bool is_on = value == true || value == 1 || to_lower(text) == "true" || text == "1";
  const bool names_a_kind = lower.ends_with("type") || lower == "kind" || lower == "tag" ||
                            lower == "role" || lower == "body" || names_collision(name);
  std::string words;
  if (is_on) words = name;
  if (!is_on && names_a_kind && !is_false(value) && meaning_of_words(shortened(text))) {
    words = name + ": " + shortened(text);
  }
  // The word that physics engines use. As a name it only says that a thing stays still.
  const bool is_static_body = names_a_kind && to_lower(text) == "static";
  if (is_static_body) words = name + ": static";
  if (is_static_body || meaning_of_words(words)) traits.words = joined_words(traits.words, words);
  traits.collides |= is_static_body || names_collision(words);
  for (const char* const word : {"speed", "moving", "velocity", "change_"}) {
    traits.moves |= lower.contains(word) && !is_false(value);
  }
}

}  // namespace

Traits traits_of(const Json& owner, Traits known) {
  constexpr int most_read = 64;
  const Json& properties = field(owner, "properties");
  int count = 0;
  for (const auto& entry : properties.items()) {
    if (++count > most_read) break;
    const Json& property = entry.value();
    if (properties.is_object()) add_property(entry.key(), property, known);
    if (properties.is_array()) {
      add_property(text_in(property, "name"), field(property, "value"), known);
    }
  }
  return known;
}

std::string_view class_of(const Json& owner) {
  const std::string_view name = text_in(owner, "class");
  return name.empty() ? text_in(owner, "type") : name;
}

}  // namespace leeway
