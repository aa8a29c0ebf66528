#pragma once

#include <map>
#include <string>
#include <vector>

#include "maps/tiled_tilesets.hpp"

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
  Tilesets& tilesets_of_template(const std::string& path);

  Tilesets* tilesets_;
  Companions* companions_;
  /// A template numbers its tile in a tileset of its own.
  std::map<std::string, Tilesets> template_tilesets_;
};

}  // namespace leeway
