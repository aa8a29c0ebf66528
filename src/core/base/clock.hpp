#pragma once

namespace leeway {

/// Reads milliseconds. The front ends own the clocks, and lend one for timing searches.
using Clock = double (*)();

inline double stopped_clock() {
  return 0;
}

}  // namespace leeway
