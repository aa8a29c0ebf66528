#pragma once

// Mistimed copies of a route.

#include <cstddef>
#include <cstdint>
#include <optional>

#include "analysis/playback/route.hpp"

namespace leeway {

/// Shifted runs move inputs by every whole number of frames up to this, each way.
inline constexpr int max_shift_frames = 20;
inline constexpr int shifts_per_input = 2 * max_shift_frames;
inline constexpr int noisy_run_count = 1000;

/// A route's inputs with one stretch rewritten. Naming the stretch lets a run skip what it shares
/// with the route and with other runs.
struct Variation {
  /// The route's inputs before this index are unchanged.
  std::size_t first = 0;
  /// These replace the route's inputs from `first` up to `resume`.
  Replay rewritten;
  /// The route's inputs from this index on follow, each moved by `shift` frames.
  std::size_t resume = 0;
  int shift = 0;
  int frame_limit = 0;
};

/// How precisely a simulated player presses buttons.
struct Noise {
  /// The standard deviation of each input's error.
  double timing_error_ms = 0;
  std::uint64_t seed = 0;
};

/// Makes the variations of one route, which must outlive it.
class Variations {
 public:
  Variations(const Route& route, int frames_per_second);

  [[nodiscard]] std::size_t shifted_count() const {
    return route_->inputs.size() * shifts_per_input;
  }

  /// Bishop's Algorithm 4: one input and all later ones move together. Runs are numbered by input,
  /// then by shift from -20 to 20 frames without 0.
  [[nodiscard]] Variation shifted(std::size_t run) const;

  /// Every input moves by its own normal draw.
  [[nodiscard]] Variation noisy(Noise noise, std::size_t run) const;

  /// One input moves alone. Empty if it would pass frame 0 or meet another input of its button.
  [[nodiscard]] std::optional<Variation> nudged(std::size_t index, int offset) const;

  /// All of a variation's inputs.
  [[nodiscard]] Replay spelled_out(const Variation& variation) const;

 private:
  /// The first index at which the route's inputs come after `frame`.
  [[nodiscard]] std::size_t first_after(int frame) const;
  [[nodiscard]] int relaxed_frame_limit() const;

  const Route* route_;
  int frames_per_second_;
  /// From this index on, no input shares its frame with the previous one of its button.
  std::size_t separate_from_ = 0;
};

}  // namespace leeway
