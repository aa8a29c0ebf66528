#pragma once

#include <map>
#include <nlohmann/json.hpp>
#include <string>
#include <vector>

#include "io/maps/tiled_tilesets.hpp"

namespace leeway {

struct TiledObject {
  /// Its layer is left for the caller to fill in.
  Part part;
  /// In its layer's coordinates. None for a piece of text.
  std::vector<Shape> shapes;
};

/// Reads objects, with what their templates and their tiles add to them.
class ObjectReader {
 public:
  ObjectReader(Tilesets& tilesets, Companions& companions)
      : tilesets_(&tilesets), companions_(&companions) {}

  /// Throws InputError.
  TiledObject read(const Json& instance);

 private:
  struct Template {
    Json object = Json::object();
    Traits traits;
    /// It numbers its tile in a tileset of its own.
    Tilesets tilesets;
  };

  /// Empty if the path is, or its file is missing.
  Template& template_at(const std::string& path);

  Tilesets* tilesets_;
  Companions* companions_;
  std::map<std::string, Template> templates_;
};

}  // namespace leeway
