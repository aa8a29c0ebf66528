#include "io/maps/ldtk.hpp"

#include <fmt/format.h>

#include <cmath>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "io/maps/loose_json.hpp"

namespace leeway {
namespace {

/// The names that a project gives to values of its grids, or to tiles of its tilesets.
using Labels = std::map<std::pair<int, int>, std::string>;

Labels value_labels(const Json& definitions) {
  Labels labels;
  for (const Json& layer : list_field(definitions, "layers")) {
    int place = 0;
    for (const Json& value : list_field(layer, "intGridValues")) {
      labels[{whole_number_in(layer, "uid"), whole_number_in(value, "value", ++place)}] =
          text_in(value, "identifier");
    }
  }
  return labels;
}

Labels tile_labels(const Json& definitions) {
  Labels labels;
  for (const Json& tileset : list_field(definitions, "tilesets")) {
    for (const Json& tag : list_field(tileset, "enumTags")) {
      for (const Json& id : list_field(tag, "tileIds")) {
        std::string& label =
            labels[{whole_number_in(tileset, "uid"), whole_number_of(id, "tileIds")}];
        label = joined_words(label, text_in(tag, "enumValueId"));
      }
    }
  }
  return labels;
}

class LdtkReader {
 public:
  LdtkReader(const Json& json, Companions& companions)
      : companions_(&companions),
        value_labels_(value_labels(field(json, "defs"))),
        tile_labels_(tile_labels(field(json, "defs"))) {
    map_.format = "ldtk";
    if (json.contains("layerInstances")) add_room(json, Json());
    add_world(json);
    for (const Json& world : list_field(json, "worlds")) add_world(world);
  }

  Map finish() && {
    if (map_.rooms.empty()) {
      const std::vector<std::string>& missing = companions_->missing();
      if (missing.empty()) throw InputError("this LDtk project has no rooms");
      throw InputError(ErrorCode::MissingRooms,
                       fmt::format("this LDtk project keeps its rooms in other files, such as {}, "
                                   "and none is here; open "
                                   "them together with it",
                                   in_quotes(missing.front())));
    }
    const double size = finest_values_.value_or(finest_.value_or(16));
    map_.tile_size = {size, size};
    return std::move(map_);
  }

 private:
  void add_world(const Json& world) {
    for (const Json& level : list_field(world, "levels")) {
      const std::string_view path = text_in(level, "externalRelPath");
      const bool is_here = path.empty() || field(level, "layerInstances").is_array();
      const Json& content = is_here ? level : companions_->open(path);
      if (!content.is_null() && read_.insert(&content).second) add_room(content, world);
    }
  }

  void add_room(const Json& level, const Json& world) {
    Room room{.name = shortened(text_in(level, "identifier")),
              .bounds = {.high = point_in(level, "pxWid", "pxHei")}};
    const std::string_view layout = text_in(world, "worldLayout");
    if (layout == "Free" || layout == "GridVania") {
      room.place = point_in(level, "worldX", "worldY");
      const int depth = whole_number_in(level, "worldDepth");
      room.world = joined_words(shortened(text_in(world, "identifier")),
                                depth == 0 ? "" : fmt::format("depth {}", depth));
    }
    for (const Json& layer : list_field(level, "layerInstances")) {
      try {
        add_layer(layer, room);
      } catch (const InputError& error) {
        throw error.within(fmt::format(
            "the layer {} of {}", in_quotes(text_in(layer, "__identifier")), in_quotes(room.name)));
      }
    }
    map_.rooms.push_back(std::move(room));
  }

  void add_layer(const Json& layer, Room& room) {
    const std::string_view type = text_in(layer, "__type");
    if (type != "IntGrid" && type != "Tiles" && type != "Entities") {
      map_.note("auto-layers are left out, since they only decorate a grid");
      return;
    }
    const LayerKind grid_kind = type == "IntGrid" ? LayerKind::Values : LayerKind::Tiles;
    const int index = map_.add_layer({.name = std::string(text_in(layer, "__identifier")),
                                      .kind = type == "Entities" ? LayerKind::Objects : grid_kind,
                                      .is_hidden = is_false(field(layer, "visible"))});
    if (type == "Entities") add_entities(layer, index, room);
    if (type == "IntGrid") room.patches.push_back(read_values(layer, index));
    if (type == "Tiles") room.patches.push_back(read_tiles(layer, index));
  }

  Patch empty_patch(const Json& layer) {
    const double size = number_in(layer, "__gridSize");
    if (size < 1) throw InputError("its grid size must be at least 1");
    finest_ = std::min(finest_.value_or(size), size);
    const int columns = whole_number_in(layer, "__cWid");
    const int rows = whole_number_in(layer, "__cHei");
    map_.count_cells(columns, rows);
    return {.origin = point_in(layer, "__pxTotalOffsetX", "__pxTotalOffsetY"),
            .cell_size = {size, size},
            .columns = columns,
            .parts = std::vector(static_cast<std::size_t>(columns) * rows, no_part)};
  }

  /// Counts one more of a numbered value or tile.
  int part_of(int layer, std::string_view noun, const Labels& labels, std::pair<int, int> key) {
    const auto [known, is_new] = numbered_parts_.try_emplace({layer, key.second});
    if (is_new) {
      const auto label = labels.find(key);
      known->second = map_.add_part({.layer = layer,
                                     .name = fmt::format("{} {}", noun, key.second),
                                     .label = label == labels.end() ? "" : label->second});
    }
    ++map_.parts[known->second].count;
    return known->second;
  }

  Patch read_values(const Json& layer, int index) {
    Patch patch = empty_patch(layer);
    finest_values_ = std::min(finest_values_.value_or(patch.cell_size.x), patch.cell_size.x);
    const int definition = whole_number_in(layer, "layerDefUid");
    const auto put = [&](std::size_t cell, int value) {
      if (cell >= patch.parts.size()) throw InputError("it has a value outside its grid");
      if (value != 0)
        patch.parts[cell] = part_of(index, "value", value_labels_, {definition, value});
    };
    if (!layer.contains("intGridCsv")) {
      // Before version 0.8, only the filled cells were listed, and values counted from 0.
      for (const Json& cell : list_field(layer, "intGrid")) {
        put(whole_number_in(cell, "coordId"), whole_number_in(cell, "v") + 1);
      }
      return patch;
    }
    const std::span<const Json> values = list_field(layer, "intGridCsv");
    if (values.size() != patch.parts.size()) {
      throw InputError(fmt::format("it has {}, but its size needs {}",
                                   counted(std::ssize(values), "value"),
                                   with_commas(std::ssize(patch.parts))));
    }
    for (std::size_t cell = 0; cell < values.size(); ++cell) {
      put(cell, whole_number_of(values[cell], "intGridCsv"));
    }
    return patch;
  }

  Patch read_tiles(const Json& layer, int index) {
    Patch patch = empty_patch(layer);
    const int tileset = whole_number_in(layer, "__tilesetDefUid");
    for (const Json& tile : list_field(layer, "gridTiles")) {
      const Point at = pair_in(tile, "px");
      const auto col = static_cast<std::int64_t>(std::floor(at.x / patch.cell_size.x));
      const auto row = static_cast<std::int64_t>(std::floor(at.y / patch.cell_size.y));
      const std::int64_t cell = row * patch.columns + col;
      if (col < 0 || col >= patch.columns || row < 0 || cell >= std::ssize(patch.parts)) continue;
      patch.parts[cell] =
          part_of(index, "tile", tile_labels_, {tileset, whole_number_in(tile, "t")});
    }
    return patch;
  }

  void add_entities(const Json& layer, int index, Room& room) {
    const Point offset = point_in(layer, "__pxTotalOffsetX", "__pxTotalOffsetY");
    for (const Json& entity : list_field(layer, "entityInstances")) {
      Part part{.layer = index, .name = std::string(text_in(entity, "__identifier"))};
      part.label = part.name;
      for (const Json& tag : list_field(entity, "__tags")) {
        if (tag.is_string()) part.label = joined_words(part.label, tag.get<std::string>());
      }
      const Point at = pair_in(entity, "px");
      const Point pivot = pair_in(entity, "__pivot");
      const Point size = point_in(entity, "width", "height");
      const Point low{.x = offset.x + at.x - pivot.x * size.x,
                      .y = offset.y + at.y - pivot.y * size.y};
      const int part_index = map_.add_part(std::move(part));
      ++map_.parts[part_index].count;
      map_.add_shape(room, {.part = part_index,
                            .corners = Bounds{low, {low.x + size.x, low.y + size.y}}.corners()});
    }
  }

  Companions* companions_;
  Labels value_labels_;
  Labels tile_labels_;
  Map map_;
  /// A file that is named twice is one room.
  std::set<const Json*> read_;
  /// By layer and number.
  std::map<std::pair<int, int>, int> numbered_parts_;
  /// The smallest cells of any layer, and of any grid of values.
  std::optional<double> finest_;
  std::optional<double> finest_values_;
};

}  // namespace

Map read_ldtk(const Json& json, Companions& companions) {
  return LdtkReader(json, companions).finish();
}

}  // namespace leeway
