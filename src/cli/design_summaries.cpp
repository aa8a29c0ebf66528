#include "cli/design_summaries.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "core/base/text.hpp"

namespace leeway {
namespace {

constexpr std::size_t most_lines = 40;

/// A line for each of the first entries of a list.
std::string listed(std::span<const Json> entries, auto describe) {
  std::string text;
  for (std::size_t index = 0; index < std::min(entries.size(), most_lines); ++index) {
    text += fmt::format("  {}\n", describe(entries[index], index));
  }
  if (entries.size() <= most_lines) return text;
  return text + fmt::format("  and {} more; --json lists them all\n", entries.size() - most_lines);
}

std::string rule_line(const Json& rule, std::size_t /*index*/) {
  std::string parts;
  for (const Json& name : list_field(rule, "only")) {
    parts += (parts.empty() ? ": " : ", ") + name.get<std::string>();
  }
  return fmt::format("{:20}{}{}", text_field(rule, "is"), text_field(rule, "layer"),
                     shortened(parts));
}

std::string fault_line(const Json& fault, std::size_t /*index*/) {
  const std::string place =
      fmt::format("{},{}", integer_field(fault, "col"), integer_field(fault, "row"));
  const std::span<const Json> floor = list_field(fault, "floor");
  return fmt::format("{:20}{}{}", place, fault.at("proved") == true ? "proved" : "no way was found",
                     floor.empty() ? "" : "; " + counted(std::ssize(floor), "tile") + " of floor");
}

}  // namespace

std::string map_summary(const Json& map) {
  if (map.is_null()) return "";
  std::string text = "\nWhat the map's layers, or some of their parts, are taken for:\n" +
                     listed(list_field(map.at("mapping"), "rules"), rule_line);
  if (map.at("guessed") == true) {
    text += "To correct a guess, edit what --mapping-out FILE saves, and give it as --mapping.\n";
  }
  if (const std::span<const Json> rooms = list_field(map, "rooms"); rooms.size() > 1) {
    text += "\nIts rooms, by --index:\n" + listed(rooms, [](const Json& name, std::size_t index) {
              return fmt::format("{:<20}{}", index, name.get<std::string>());
            });
  }
  return text;
}

bool has_faults(const Json& audit) {
  return audit.at("goal_reached") == false || !audit.at("unreachable_pickups").empty() ||
         !audit.at("fatal_pickups").empty() || !audit.at("dead_ends").empty();
}

std::string audit_summary(const Json& result) {
  const auto section = [&](std::string_view heading, std::string_view key) {
    const std::span<const Json> faults = list_field(result, key);
    return fmt::format("{}: {}\n", heading, with_commas(std::ssize(faults))) +
           listed(faults, fault_line);
  };
  std::string text = fmt::format("Under {}, {}. The level has {}.\n", text_field(result, "physics"),
                                 result.at("goal_reached") == true ? "the goal can be reached"
                                                                   : "no way to the goal was found",
                                 counted(integer_field(result, "pickups"), "pickup")) +
                     section("Pickups out of reach", "unreachable_pickups") +
                     section("Pickups that cost a life", "fatal_pickups") +
                     section("Places that can be entered but not left alive", "dead_ends");
  if (result.at("complete") == false) {
    text += "The level is too large to explore in full, so it may have more faults.\n";
  }
  if (result.at("ignores_dangers") == true) {
    text += "It assumes that enemies and moving hazards can always be passed.\n";
  }
  for (const Json& note : result.at("unmodelled")) {
    if (has_faults(result)) text += fmt::format("Not modelled: {}\n", note.get<std::string>());
  }
  return text;
}

}  // namespace leeway
