#include "analysis/player/fingers.hpp"

#include "analysis/hands/hands.hpp"

namespace leeway {

void Fingers::commit(const Replay& inputs, const Reflexes& reflexes, int now, Random& random) {
  Hands hands(now);
  for (std::size_t index = 0; index < meant_.size(); ++index)
    hands.keep({due_[index], meant_[index].action});
  double lapse = 0;
  for (const Input& input : inputs) {
    const bool starts_move = &input == &inputs.front() || input.action == press(Button::Jump);
    if (starts_move) lapse += reflexes.draw_lapse(random);
    meant_.push_back(input);
    due_.push_back(
        hands.make(input, whole_frames(lapse + reflexes.deviation * random.normal())).frame);
  }
}

void Fingers::take_back(int frame) {
  while (!meant_.empty() && meant_.back().frame >= frame) remove(meant_.size() - 1);
}

void Fingers::remove(std::size_t index) {
  meant_.erase(meant_.begin() + static_cast<std::ptrdiff_t>(index));
  due_.erase(due_.begin() + static_cast<std::ptrdiff_t>(index));
}

}  // namespace leeway
