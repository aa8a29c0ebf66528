#include "engine/job.hpp"

namespace leeway {

Json progress_json(std::string_view stage, double share, std::int64_t expanded) {
  return {{"stage", stage}, {"share", share}, {"expanded", expanded}};
}

Json bad_input_json(const InputError& error) {
  Json json{{"status", "bad_input"}, {"error", error.what()}};
  if (const std::optional<TextPlace> place = error.place()) {
    json["line"] = place->line;
    json["column"] = place->column;
  }
  json["frames"] = nullptr;
  json["metrics"] = nullptr;
  return json;
}

}  // namespace leeway
