#pragma once

#include "level/level.hpp"
#include "view/gl.hpp"

namespace leeway {

/// Draws the sky and the tiles.
class TileLayer {
 public:
  TileLayer();

  void set_level(const Level& level, bool is_top_down);
  void draw(const Pass& pass, const Palette& palette) const;

 private:
  GlProgram program_;
  GlTexture cells_;
  int width_ = 0;
  int height_ = 0;
  bool is_top_down_ = false;
};

}  // namespace leeway
