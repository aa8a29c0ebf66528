#include "games/flight_bound.hpp"

#include <functional>
#include <utility>

namespace leeway {

Envelope::Envelope(Fixed speed, Heights heights)
    : speed_(speed),
      heights_(std::move(heights)),
      is_bounded_(heights_.back() < 0 && heights_.back() <= heights_[heights_.size() - 2]) {
  for (std::size_t frame = heights_.size() - 1; frame > 0; --frame) {
    heights_[frame - 1] = std::max(heights_[frame - 1], heights_[frame]);
  }
}

// A frame moves sideways first, so the body makes its nth stride at the height of frame n - 1.
Fixed Envelope::height_at(std::int64_t distance) const {
  const std::int64_t frame = std::max<std::int64_t>(distance - 1, 0) / speed_;
  return height_in(heights_, static_cast<std::size_t>(frame));
}

std::int64_t Envelope::range_at(Fixed height) const {
  const auto frames = std::ranges::upper_bound(heights_, height, std::greater{}) - heights_.begin();
  return std::int64_t{speed_} * frames;
}

void Bounces::add(const Box& box, const Level& level) {
  highest_ = std::min(highest_, box.top);
  box.for_each_cell([&](Cell cell) {
    // The last row stands for all beneath it.
    Fixed& top = tops_.try_emplace({cell.col, std::min(cell.row, level.height() - 1)}, box.top)
                     .first->second;
    top = std::min(top, box.top);
  });
}

}  // namespace leeway
