#include "engine/posthoc.hpp"

#include <cmath>

namespace leeway {
namespace {

// Posthoc runs what stands in ${{ }} as code, so nothing of the user's goes into the views.
constexpr std::string_view opening = R"({"version": "1.4.0",
"views": {
  "main": [
    {"$": "level", "$if": "${{ $.type == 'source' }}"},
    {"$": "circle", "x": "${{ $.x }}", "y": "${{ $.y }}", "radius": 0.15, "fill": "${{ color[$.type] }}"}
  ],
  "level": [
    {"$": "rect", "$for": {"$let": "i", "$to": "${{ $.tiles.length }}"},
     "x": "${{ $.tiles[$.i].col }}", "y": "${{ $.tiles[$.i].row }}",
     "width": "${{ $.tiles[$.i].length }}", "height": 1, "fill": "${{ $.tiles[$.i].fill }}"}
  ]
},
"pivot": {"x": "${{ $.x }}", "y": "${{ $.y }}", "scale": 0.4},
"events": [)";

std::string_view fill_of(Tile tile) {
  if (tile == Tile::Mud) return "#b39b77";
  if (tile == Tile::Water) return "#6fa8d6";
  return is_solid(tile) ? "#7d879a" : "";
}

/// One entry for each unbroken run of like tiles in a row.
Json tiles_json(const Level& level) {
  Json runs = Json::array();
  for (int row = 0; row < level.height(); ++row) {
    for (int col = 0, end = 0; col < level.width(); col = end) {
      const std::string_view fill = fill_of(level.at({col, row}));
      while (end < level.width() && fill_of(level.at({end, row})) == fill) ++end;
      if (fill.empty()) continue;
      runs.push_back({{"col", col}, {"row", row}, {"length", end - col}, {"fill", fill}});
    }
  }
  return runs;
}

double rounded(double value) {
  return std::round(value * 1000) / 1000;
}

/// The nearest ancestor that has a number, which a step between two of RRT's nodes does not.
Json parent_id(const Recording& recording, const RecordedNode& node) {
  for (std::uint32_t index = node.parent; index != no_node; index = recording.nodes[index].parent) {
    if (recording.nodes[index].number > 0) return recording.nodes[index].number;
  }
  return nullptr;
}

Json event_json(std::string_view type, const Recording& recording, std::uint32_t index) {
  const RecordedNode& node = recording.nodes[index];
  // Posthoc takes an id of 0 for "no parent", so the numbers start at 1.
  return {
      {"type", type},
      {"id", node.number},
      {"pId", parent_id(recording, node)},
      {"x", rounded(node.x)},
      {"y", rounded(node.y)},
      {"g", rounded(node.g)},
      {"h", rounded(node.h)},
      {"f", rounded(node.f)},
      {"frames", node.frames},
      {"holds", buttons_in_words(node.held)},
  };
}

}  // namespace

Json write_posthoc_trace(const Recording& recording, const Setup& setup, std::string& text) {
  text = opening;
  int events = 0;
  const auto write = [&](const Json& event) {
    text += events++ == 0 ? "\n" : ",\n";
    text += dump_json(event);
  };

  Json source = event_json("source", recording, 0);
  source["tiles"] = tiles_json(*setup.course.level);
  write(source);

  std::uint32_t child = 1;
  for (const RecordedStep& step : recording.steps) {
    if (recording.ending == SearchState::Found && &step == &recording.steps.back()) {
      write(event_json("end", recording, step.taken));
      break;
    }
    write(event_json("expanding", recording, step.taken));
    // A dropped child has its twin's id, and Posthoc would take its parent for the twin's.
    for (; child < step.nodes_after; ++child) {
      const Fate fate = recording.nodes[child].fate;
      if (!is_queued(fate)) continue;
      write(event_json(fate == Fate::Opened ? "generating" : "updating", recording, child));
    }
    write(event_json("closing", recording, step.taken));
  }
  text += "\n]}\n";
  return {{"events", events}};
}

}  // namespace leeway
