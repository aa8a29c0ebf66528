#include "wire/files/posthoc.hpp"

#include <cmath>

#include "core/json/codec.hpp"

namespace leeway {
namespace {

/// An unbroken run of like tiles in a row.
struct TraceTiles {
  int col = 0;
  int row = 0;
  int length = 0;
  std::string_view fill;
};

struct TraceEvent {
  std::string_view type;
  /// Posthoc takes 0 for "no parent", so the numbers start at 1.
  std::uint32_t id = 0;
  std::optional<std::uint32_t> pId;  // NOLINT(readability-identifier-naming)
  double x = 0;
  double y = 0;
  double g = 0;
  double h = 0;
  double f = 0;
  std::uint32_t frames = 0;
  std::string holds;
  Omittable<std::vector<TraceTiles>> tiles;
};

/// About 25 MB of JSON.
constexpr std::size_t most_traced_nodes = 150'000;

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

std::vector<TraceTiles> trace_tiles(const Level& level) {
  std::vector<TraceTiles> runs;
  for (int row = 0; row < level.height(); ++row) {
    for (int col = 0, end = 0; col < level.width(); col = end) {
      const std::string_view fill = fill_of(level.at({col, row}));
      while (end < level.width() && fill_of(level.at({end, row})) == fill) ++end;
      if (fill.empty()) continue;
      runs.push_back({col, row, end - col, fill});
    }
  }
  return runs;
}

/// The nearest ancestor that has a number, which a step between two of RRT's nodes does not.
std::optional<std::uint32_t> parent_id(const Recording& recording, const RecordedNode& node) {
  for (std::uint32_t index = node.parent; index != no_node; index = recording.nodes[index].parent) {
    if (recording.nodes[index].number > 0) return recording.nodes[index].number;
  }
  return std::nullopt;
}

TraceEvent trace_event(std::string_view type, const Recording& recording, std::uint32_t index) {
  const auto brief = [](double value) { return std::round(value * 1000) / 1000; };
  const RecordedNode& node = recording.nodes[index];
  return {type,
          node.number,
          parent_id(recording, node),
          brief(node.x),
          brief(node.y),
          brief(node.g),
          brief(node.h),
          brief(node.f),
          node.frames,
          buttons_in_words(node.held)};
}

Trace write_trace(const SearchRecord& record) {
  const Recording& recording = record.recording;
  Trace trace{.search = record.search, .attachment = {std::string(opening)}};
  std::string& text = trace.attachment.value;
  const auto write = [&](const TraceEvent& event) {
    text += trace.events++ == 0 ? "\n" : ",\n";
    text += to_json_text(event);
  };
  TraceEvent source = trace_event("source", recording, 0);
  source.tiles = trace_tiles(*record.level);
  write(source);

  std::uint32_t child = 1;
  for (const RecordedStep& step : recording.steps) {
    if (recording.ending == SearchState::Found && &step == &recording.steps.back()) {
      write(trace_event("end", recording, step.taken));
      break;
    }
    write(trace_event("expanding", recording, step.taken));
    // A dropped child has its twin's id, and Posthoc would take its parent for the twin's.
    for (; child < step.nodes_after; ++child) {
      const Fate fate = recording.nodes[child].fate;
      if (!is_queued(fate)) continue;
      write(trace_event(fate == Fate::Opened ? "generating" : "updating", recording, child));
    }
    write(trace_event("closing", recording, step.taken));
  }
  text += "\n]}\n";
  return trace;
}

}  // namespace

JobPtr<Trace> start_trace(const SearchRequest& request) {
  return then(start_recording(request, most_traced_nodes), write_trace);
}

}  // namespace leeway
