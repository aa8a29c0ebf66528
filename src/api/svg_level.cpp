#include "api/svg_level.hpp"

#include <array>
#include <format>

namespace leeway {
namespace {

constexpr int tile = svg_tile_px;

struct Paint {
  Tile tile = Tile::Air;
  std::string_view colour;
};

constexpr std::array paints{
    Paint{Tile::Ground, "#aab5c6"},     Paint{Tile::Brick, "#c4b3a4"},
    Paint{Tile::PrizeBlock, "#e0c477"}, Paint{Tile::Pipe, "#93bfae"},
    Paint{Tile::Cannon, "#7d879a"},     Paint{Tile::Mud, "#e3d5bb"},
    Paint{Tile::Water, "#b5d5ee"},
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
        data += std::format("M{} {}h{}v{}h{}z", col * tile, row * tile, -length * tile, height_px,
                            length * tile);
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
        row_runs(level, tile, [&](Cell cell) { return level.at(cell) == paint.tile; });
    if (!data.empty()) svg += std::format("<path fill=\"{}\" d=\"{}\"/>\n", paint.colour, data);
  }
  const std::string tops = row_runs(level, 2, [&](Cell cell) {
    return is_solid(level.at(cell)) && !is_solid(level.at({cell.col, cell.row - 1}));
  });
  return svg + std::format("<path fill=\"#1c2738\" opacity=\".25\" d=\"{}\"/>\n</g>\n", tops);
}

/// Each coin is the round cap of a line with no length.
std::string svg_coins(const Level& level) {
  std::string data;
  for (int row = 0; row < level.height(); ++row) {
    for (int col = 0; col < level.width(); ++col) {
      if (level.at({col, row}) != Tile::Coin) continue;
      data += std::format("M{} {}h0", col * tile + tile / 2, row * tile + tile / 2);
    }
  }
  return std::format(
      "<path stroke=\"#e0c477\" stroke-width=\"6\" stroke-linecap=\"round\" d=\"{}\"/>\n", data);
}

std::string svg_goal(const Course& course) {
  const Goal& goal = course.goal;
  if (goal.row) {
    return std::format(
        "<path stroke=\"#14855a\" stroke-width=\"1.5\" fill=\"#14855a\" d=\"M{} {}v-26l11 5l-11 "
        "5\"/>\n",
        goal.col * tile + tile / 2, (*goal.row + 1) * tile);
  }
  return std::format(
      "<path stroke=\"#14855a\" stroke-width=\"1.5\" stroke-dasharray=\"4 4\" d=\"M{0} 0v{1}\"/>\n"
      "<path fill=\"#14855a\" d=\"M{0} 0l13 6l-13 6z\"/>\n",
      goal.col * tile, course.level->height() * tile);
}

std::string svg_start(Cell start) {
  return std::format(
      "<rect x=\"{}\" y=\"{}\" width=\"12\" height=\"12\" rx=\"3\" fill=\"none\" "
      "stroke=\"#1c2738\" "
      "stroke-width=\"1.5\"/>\n",
      start.col * tile + 2, start.row * tile + 4);
}

}  // namespace

std::string svg_course(const Course& course) {
  return svg_tiles(*course.level) + svg_coins(*course.level) + svg_goal(course) +
         svg_start(course.start);
}

}  // namespace leeway
