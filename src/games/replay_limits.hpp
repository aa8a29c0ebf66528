#pragma once

namespace leeway {

inline constexpr int max_replay_frame = 1'000'000;
inline constexpr int max_replay_inputs = 20'000;

}  // namespace leeway
