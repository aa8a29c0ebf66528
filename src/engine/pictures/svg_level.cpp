#include "engine/pictures/svg_level.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <ranges>

#include "analysis/playback/run.hpp"
#include "core/level/partial_tile.hpp"

namespace leeway {
namespace {

struct Paint {
  Tile tile = Tile::Air;
  std::string_view colour;
};

constexpr std::array paints{
    Paint{Tile::Ground, "#aab5c6"},     Paint{Tile::Brick, "#c4b3a4"},
    Paint{Tile::PrizeBlock, "#e0c477"}, Paint{Tile::Pipe, "#93bfae"},
    Paint{Tile::Cannon, "#7d879a"},     Paint{Tile::Mud, "#e3d5bb"},
    Paint{Tile::Water, "#b5d5ee"},      Paint{Tile::Spring, "#7d879a"},
    Paint{Tile::Void, "#dde2ea"},       Paint{Tile::Door, "#a98a63"},
    Paint{Tile::Lava, "#d9526a"},       Paint{Tile::GoldLock, "#c99a1c"},
    Paint{Tile::RedLock, "#d1603d"},    Paint{Tile::BlueLock, "#3f7fd0"},
    Paint{Tile::GreenLock, "#3f9e5a"},
};

/// A tile that is drawn as a small figure.
struct Figure {
  Tile tile = Tile::Air;
  std::string_view style;
  /// Path data from the tile's top left.
  std::string_view data;
};

constexpr std::string_view danger = "#c4213c";
constexpr std::string_view timber = "#a98a63";

constexpr std::array figures{
    Figure{Tile::Coin, R"(stroke="#e0c477" stroke-width="6" stroke-linecap="round")", "m8 8h0"},
    Figure{Tile::PathMark, R"(fill="#7560c9")", "m8 5l3 3l-3 3l-3 -3z"},
    Figure{Tile::OneWay, R"(fill="#a98a63")", "h16v5h-16z"},
    Figure{Tile::Hidden, R"(fill="none" stroke="#c9a53c" stroke-dasharray="3 2")",
           "m1 1h14v14h-14z"},
    Figure{Tile::Ladder, R"(fill="none" stroke="#a98a63" stroke-width="1.5")",
           "m3 0v16m10 0v-16m0 4h-10m0 8h10"},
    Figure{Tile::Spring, R"(fill="none" stroke="#fff" stroke-width="1.5")",
           "m4 8l4 -4l4 4m0 5l-4 -4l-4 4"},
    Figure{Tile::DropThrough, R"(fill="#a98a63")", "m1 0h6v5h-6zm8 0h6v5h-6z"},
    Figure{Tile::Checkpoint, R"(fill="#3f7fd0")", "m4 16v-15l9 4l-7.5 3v8z"},
};

/// Path data with one rectangle for each unbroken run of wanted cells in a row.
std::string row_runs(const Level& level, int height_px, auto is_wanted) {
  std::string data;
  for (int row = 0; row < level.height(); ++row) {
    int length = 0;
    for (int col = 0; col <= level.width(); ++col) {
      if (is_wanted(Cell{col, row})) {
        ++length;
      } else if (length > 0) {
        data += fmt::format("M{} {}h{}v{}h{}z", col * svg_tile_px, row * svg_tile_px,
                            -length * svg_tile_px, height_px, length * svg_tile_px);
        length = 0;
      }
    }
  }
  return data;
}

std::string svg_tiles(const Level& level) {
  std::string svg = "<g shape-rendering=\"crispEdges\">\n";
  for (const Paint& paint : paints) {
    const std::string data =
        row_runs(level, svg_tile_px, [&](Cell cell) { return level.at(cell) == paint.tile; });
    if (!data.empty()) svg += fmt::format("<path fill=\"{}\" d=\"{}\"/>\n", paint.colour, data);
  }
  const std::string tops = row_runs(level, 2, [&](Cell cell) {
    return is_solid(level.at(cell)) && !is_solid(level.at({cell.col, cell.row - 1}));
  });
  return svg + fmt::format("<path fill=\"#1c2738\" opacity=\".25\" d=\"{}\"/>\n</g>\n", tops);
}

/// `data_for` gives a cell's path data from its top left, or nothing.
std::string svg_cells(const Level& level, std::string_view style, auto data_for) {
  std::string data;
  for (int row = 0; row < level.height(); ++row) {
    for (int col = 0; col < level.width(); ++col) {
      const std::string figure(data_for(Cell{col, row}));
      if (!figure.empty())
        data += fmt::format("M{} {}{}", col * svg_tile_px, row * svg_tile_px, figure);
    }
  }
  return data.empty() ? "" : fmt::format("<path {} d=\"{}\"/>\n", style, data);
}

std::string partial_outline(Tile kind) {
  if (!is_partial(kind)) return "";
  constexpr int quarter = svg_tile_px / 4;
  const auto [left, right, top_at_left, top_at_right, bottom] = solid_part_of(kind);
  return fmt::format("m{} {}l{} {}v{}h{}z", left * quarter, top_at_left * quarter,
                     (right - left) * quarter, (top_at_right - top_at_left) * quarter,
                     (bottom - top_at_right) * quarter, (left - right) * quarter);
}

/// Each key in the colour of its locks, and a keyhole in each of those.
std::string svg_keys(const Level& level) {
  std::string svg = svg_cells(level, R"(fill="#fff")", [&](Cell cell) {
    return lock_tiles.has(level.at(cell)) ? "m7 8a2.2 2.2 0 1 1 2 0l1 4h-4z" : "";
  });
  for (int colour = 0; colour < key_colours; ++colour) {
    const std::string_view paint =
        std::ranges::find(paints, lock_tile(colour), &Paint::tile)->colour;
    svg += svg_cells(
        level, fmt::format(R"(fill="none" stroke="{}" stroke-width="2")", paint), [&](Cell cell) {
          return level.at(cell) == key_tile(colour) ? "m7 8a2.5 2.5 0 1 0 0 .1h7v4m-3 0v-4" : "";
        });
  }
  return svg;
}

std::string svg_zone(const Zone& zone, std::string_view style) {
  return fmt::format("<rect x=\"{}\" y=\"{}\" width=\"{}\" height=\"{}\" rx=\"3\" {}/>\n",
                     zone.from.col * svg_tile_px, zone.from.row * svg_tile_px,
                     (zone.to.col - zone.from.col + 1) * svg_tile_px,
                     (zone.to.row - zone.from.row + 1) * svg_tile_px, style);
}

std::string svg_ways(const Level& level) {
  std::string svg;
  for (const Zone& exit : level.exits()) svg += svg_zone(exit, R"(fill="#14855a" opacity=".25")");
  for (const Zone& door : level.entities().doors)
    svg += svg_zone(door, R"(fill="#a98a63" opacity=".3")");
  for (const auto [from, to] : level.teleporters()) {
    svg += svg_zone({from, from}, R"(fill="#7560c9" opacity=".5")");
    svg += fmt::format(
        "<path stroke=\"#7560c9\" stroke-dasharray=\"2 4\" d=\"M{} {}L{} {}\"/>\n",
        from.col * svg_tile_px + svg_tile_px / 2, from.row * svg_tile_px + svg_tile_px / 2,
        to.col * svg_tile_px + svg_tile_px / 2, to.row * svg_tile_px + svg_tile_px / 2);
  }
  return svg;
}

std::string svg_figures(const Level& level) {
  std::string svg = svg_keys(level) + svg_cells(level, R"(fill="#aab5c6")", [&](Cell cell) {
                      return partial_outline(level.at(cell));
                    });
  for (const Figure& figure : figures) {
    svg += svg_cells(level, figure.style,
                     [&](Cell cell) { return level.at(cell) == figure.tile ? figure.data : ""; });
  }
  return svg + svg_cells(level, fmt::format("fill=\"{}\"", danger), [&](Cell cell) {
           if (level.at(cell) != Tile::Spikes) return "";
           return level.hangs(cell) ? "l4 9l4 -9l4 9l4 -9z" : "m0 16l4 -9l4 9l4 -9l4 9z";
         });
}

std::string svg_box(Point centre, Point half_size, std::string_view colour) {
  return fmt::format(
      "<rect x=\"{:.1f}\" y=\"{:.1f}\" width=\"{:.1f}\" height=\"{:.1f}\" rx=\"4\" fill=\"{}\"/>\n",
      (centre.x - half_size.x) * svg_tile_px, (centre.y - half_size.y) * svg_tile_px,
      2 * half_size.x * svg_tile_px, 2 * half_size.y * svg_tile_px, colour);
}

std::string svg_goal(const Course& course) {
  const Goal& goal = course.goal;
  if (goal.is_every_coin()) return "";
  if (goal.row) {
    return fmt::format(
        "<path stroke=\"#14855a\" stroke-width=\"1.5\" fill=\"#14855a\" d=\"M{} {}v-26l11 5l-11 "
        "5\"/>\n",
        goal.col * svg_tile_px + svg_tile_px / 2, (*goal.row + 1) * svg_tile_px);
  }
  return fmt::format(
      "<path stroke=\"#14855a\" stroke-width=\"1.5\" stroke-dasharray=\"4 4\" d=\"M{0} 0v{1}\"/>\n"
      "<path fill=\"#14855a\" d=\"M{0} 0l13 6l-13 6z\"/>\n",
      goal.col * svg_tile_px, course.level->height() * svg_tile_px);
}

std::string svg_start(Cell start) {
  return fmt::format(
      "<rect x=\"{}\" y=\"{}\" width=\"12\" height=\"12\" rx=\"3\" fill=\"none\" "
      "stroke=\"#1c2738\" "
      "stroke-width=\"1.5\"/>\n",
      start.col * svg_tile_px + 2, start.row * svg_tile_px + 4);
}

}  // namespace

std::string svg_course(const Course& course) {
  return svg_tiles(*course.level) + svg_figures(*course.level) + svg_ways(*course.level) +
         svg_goal(course) + svg_start(course.start);
}

std::string svg_actors(const AnyGame& game) {
  const Level& level = *course_of(game).level;
  std::string svg;
  for (const Actor& actor : Run(game).actors(0)) {
    if (actor.kind == EntityKind::Platform || actor.kind == EntityKind::Hazard) {
      const Mover& mover = level.movers()[actor.id];
      std::string rail =
          fmt::format("M{:.1f} {:.1f}", actor.centre.x * svg_tile_px, actor.centre.y * svg_tile_px);
      Cell last = mover.from;
      for (const Cell corner : std::views::drop(mover.corners(), 1)) {
        const Cell step = corner - std::exchange(last, corner);
        rail += fmt::format("l{} {}", step.col * svg_tile_px, step.row * svg_tile_px);
      }
      svg += fmt::format(
          "<path fill=\"none\" stroke=\"#7d879a\" stroke-dasharray=\"2 3\" d=\"{}\"/>\n", rail);
    }
    svg += svg_box(actor.centre, actor.half_size,
                   actor.kind == EntityKind::Platform ? timber : danger);
  }
  // Plants and shots start out of sight, so a spot marks where they come from.
  for (const Spawn& spawn : level.spawns()) {
    if (!spawn.is_fixture() || !profile_of(game).has_enemies()) continue;
    svg +=
        svg_box({spawn.cell.col + spawn.width / 2.0, spawn.cell.row + 0.5}, {0.22, 0.22}, danger);
  }
  return svg;
}

}  // namespace leeway
