#pragma once

#include <cmath>
#include <span>
#include <vector>

namespace leeway {

/// A position in a physics profile's pixels, with y downward.
struct Point {
  double x = 0;
  double y = 0;

  bool operator==(const Point&) const = default;
};

inline double distance(Point from, Point to) {
  const double dx = to.x - from.x;
  const double dy = to.y - from.y;
  // Not std::hypot: only the square root is rounded alike by every maths library.
  return std::sqrt(dx * dx + dy * dy);
}

/// The fewest of a path's points, chosen greedily, that keep it within `tolerance` of its course
/// with no straight piece longer than about `longest`.
std::vector<Point> simplify(std::span<const Point> path, double tolerance, double longest);

}  // namespace leeway
