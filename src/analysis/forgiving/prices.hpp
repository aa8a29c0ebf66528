#pragma once

namespace leeway {

/// What time and effort cost a plan. The unit is risk: -log of the chance to get through, so 0.01
/// is as bad as losing one run in a hundred.
struct Prices {
  double second = 0;
  double input = 0;
};

}  // namespace leeway
