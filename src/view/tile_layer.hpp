#pragma once

#include <span>
#include <vector>

#include "analysis/playback/tally.hpp"
#include "core/level/level.hpp"
#include "view/gl.hpp"

namespace leeway {

/// Draws the sky and the tiles.
class TileLayer {
 public:
  TileLayer();

  void set_level(const Level& level, bool is_top_down);
  /// Those hidden before come back.
  void hide_coins(std::span<const TakenCoin> coins);
  void draw(const Pass& pass, const Palette& palette) const;

 private:
  void set_cell(Cell cell, Tile tile);

  GlProgram program_;
  GlTexture cells_;
  int width_ = 0;
  int height_ = 0;
  bool is_top_down_ = false;
  bool wraps_ = false;
  std::vector<Cell> hidden_coins_;
};

}  // namespace leeway
