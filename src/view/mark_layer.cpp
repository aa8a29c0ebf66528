#include "view/mark_layer.hpp"

#include <shaders.hpp>

namespace leeway {

MarkLayer::MarkLayer(const char* fragment_source) : program_(shaders::mark_vert, fragment_source) {}

void MarkLayer::add(const Mark& mark) {
  records_.push_back({
      .x = static_cast<float>(mark.centre.x),
      .y = static_cast<float>(mark.centre.y),
      .half_width = mark.half_width,
      .half_height = mark.half_height,
      .colour = mark.colour,
      .shape = static_cast<float>(mark.shape),
      .facing = mark.facing,
  });
}

std::size_t MarkLayer::flush(const Pass& pass, Rgb backdrop) {
  const Viewport& viewport = pass.viewport;
  std::erase_if(records_, [&](const Record& record) {
    const float reach = record.half_width / viewport.scale_x;
    return record.x + reach < viewport.x || record.x - reach > viewport.right();
  });
  const std::size_t count = records_.size();
  if (count > 0) {
    program_.use(pass);
    program_.set_rgb("u_backdrop", backdrop);
    buffer_.draw<Record>(records_);
  }
  records_.clear();
  return count;
}

}  // namespace leeway
