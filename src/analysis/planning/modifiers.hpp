#pragma once

// Bishop's action value modifiers (Algorithm 3 of the thesis). Each multiplies the cost of a step,
// and those that apply multiply together.

namespace leeway {

struct Modifiers {
  /// NOM: for a step with no input.
  double nom = 1;
  /// ACM: for a step with an input.
  double acm = 1;
  /// CAM: for an input at most `cam_window` frames after the previous one.
  double cam = 1;
  int cam_window = 0;
  /// PCAM: like CAM, but falling in a straight line to 1 at the end of its window.
  double pcam = 1;
  int pcam_window = 0;

  [[nodiscard]] bool are_neutral() const { return nom == 1 && acm == 1 && cam == 1 && pcam == 1; }

  /// The multiplier of a step whose input comes `gap` frames after the previous input.
  [[nodiscard]] double for_input(int gap) const {
    double multiplier = acm;
    if (gap <= cam_window) multiplier *= cam;
    if (gap <= pcam_window) multiplier *= faded_pcam(gap);
    return multiplier;
  }

  [[nodiscard]] double faded_pcam(int gap) const { return pcam + gap * (1 - pcam) / pcam_window; }
};

}  // namespace leeway
