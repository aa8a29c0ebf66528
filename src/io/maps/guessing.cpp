#include "io/maps/guessing.hpp"

#include <algorithm>
#include <tuple>

namespace leeway {
namespace {

struct LayerClues {
  std::optional<Meaning> meaning;
  bool is_collision = false;
  /// Whether any of its parts says that it collides, which implies that the others do not.
  bool marks_collision = false;
  int parts = 0;
  std::int64_t count = 0;
};

std::vector<LayerClues> gather_clues(const Map& map) {
  std::vector<LayerClues> clues;
  for (const MapLayer& layer : map.layers) {
    const bool is_collision = names_collision(layer.name) || names_collision(layer.hints);
    const std::optional<Meaning> named = meaning_of_words(layer.name);
    const bool is_special = named && named != Meaning::Ignored;
    clues.push_back(
        {.meaning = named ? named : meaning_of_words(layer.hints), .is_collision = is_collision});
    if (is_collision && !is_special) clues.back().meaning = Meaning::Solid;
  }
  for (const Part& part : map.parts) {
    LayerClues& layer = clues[part.layer];
    layer.marks_collision |= part.collides;
    ++layer.parts;
    layer.count += part.count;
  }
  // Beside a layer of collision, one that is called "ground" is only its picture.
  const bool has_collision = std::ranges::any_of(
      clues, [](const LayerClues& layer) { return layer.is_collision && layer.count > 0; });
  for (std::size_t index = 0; index < clues.size(); ++index) {
    LayerClues& layer = clues[index];
    const bool is_picture = map.layers[index].kind == LayerKind::Tiles && !layer.is_collision;
    if (has_collision && is_picture && layer.meaning == Meaning::Solid) layer.meaning.reset();
  }
  return clues;
}

Meaning guess_part(const Part& part, const LayerClues& layer) {
  std::optional<Meaning> own = meaning_of_words(part.label);
  if (part.is_point && own && is_terrain(*own)) own.reset();
  if (layer.meaning == Meaning::Ignored) return Meaning::Ignored;
  if (own && own != Meaning::Solid) return *own;
  if (layer.meaning && layer.meaning != Meaning::Solid) return *layer.meaning;
  if (part.is_point) return Meaning::Ignored;
  const bool is_solid_layer = layer.meaning == Meaning::Solid;
  if (is_solid_layer && layer.parts > 1 && names_platform(part.label)) return Meaning::OneWay;
  if (part.collides || layer.is_collision) return Meaning::Solid;
  return (own || is_solid_layer) && !layer.marks_collision ? Meaning::Solid : Meaning::Ignored;
}

std::int64_t cells_in(const Map& map) {
  double cells = 0;
  for (const Room& room : map.rooms) {
    cells += room.bounds.width() / map.tile_size.x * room.bounds.height() / map.tile_size.y;
  }
  return static_cast<std::int64_t>(std::clamp<double>(cells, 0, max_map_cells));
}

/// For a map that names no ground: grids before tiles, then anything but scenery, then what leaves
/// room to move, then the largest.
std::optional<int> likeliest_ground(const Map& map, const std::vector<LayerClues>& clues) {
  const std::int64_t cells = cells_in(map);
  const auto merit = [&](int index) {
    const LayerClues& layer = clues[index];
    return std::tuple(map.layers[index].kind == LayerKind::Values, !layer.meaning,
                      10 * layer.count < 9 * cells, !map.layers[index].is_hidden, layer.count);
  };
  std::optional<int> best;
  for (int index = 0; index < std::ssize(clues); ++index) {
    const LayerClues& layer = clues[index];
    const bool is_free = layer.meaning.value_or(Meaning::Ignored) == Meaning::Ignored;
    if (map.layers[index].kind == LayerKind::Objects || layer.count == 0 || !is_free) continue;
    if (!best || merit(index) > merit(*best)) best = index;
  }
  return best;
}

}  // namespace

std::vector<Meaning> guess_meanings(const Map& map) {
  std::vector<LayerClues> clues = gather_clues(map);
  const auto guess_all = [&] {
    std::vector<Meaning> meanings;
    meanings.reserve(map.parts.size());
    for (const Part& part : map.parts) meanings.push_back(guess_part(part, clues[part.layer]));
    return meanings;
  };
  std::vector<Meaning> meanings = guess_all();
  if (std::ranges::contains(meanings, Meaning::Solid)) return meanings;
  if (const std::optional<int> ground = likeliest_ground(map, clues)) {
    clues[*ground].meaning = Meaning::Solid;
  }
  return guess_all();
}

}  // namespace leeway
