#pragma once

#include "level/level.hpp"
#include "view/gl.hpp"

namespace leeway {

/// Draws the sky and the tiles.
class TileLayer {
 public:
  TileLayer();

  void set_level(const Level& level);
  void draw(const Pass& pass, const Palette& palette) const;

 private:
  GlProgram program_;
  GlTexture cells_;
  int width_ = 0;
  int height_ = 0;
};

}  // namespace leeway
