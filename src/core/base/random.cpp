#include "core/base/random.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace leeway {
namespace {

constexpr std::uint64_t golden_gamma = 0x9e3779b97f4a7c15;

std::uint64_t scramble(std::uint64_t bits) {
  bits = (bits ^ (bits >> 30U)) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ (bits >> 27U)) * 0x94d049bb133111eb;
  return bits ^ (bits >> 31U);
}

}  // namespace

Random::Random(std::uint64_t seed, std::uint64_t task)
    : state_(scramble(scramble(seed + golden_gamma) + task)) {}

std::uint64_t Random::next() {
  state_ += golden_gamma;
  return scramble(state_);
}

double Random::uniform() {
  return static_cast<double>(next() >> 11U) * 0x1p-53;
}

// Marsaglia's polar method, which needs no trigonometry.
double Random::normal() {
  while (true) {
    const double u = 2 * uniform() - 1;
    const double v = 2 * uniform() - 1;
    const double radius_squared = u * u + v * v;
    if (radius_squared > 0 && radius_squared < 1) {
      return u * std::sqrt(-2 * portable_log(radius_squared) / radius_squared);
    }
  }
}

// By formula 26.2.23 of Abramowitz and Stegun's handbook.
double normal_quantile(double share) {
  const double t = std::sqrt(-2 * portable_log(std::min(share, 1 - share)));
  const double size = t - (2.515517 + t * (0.802853 + t * 0.010328)) /
                              (1 + t * (1.432788 + t * (0.189269 + t * 0.001308)));
  return share < 0.5 ? -size : size;
}

double portable_log(double value) {
  int exponent = 0;
  const double mantissa = std::frexp(value, &exponent);  // Exact; in [0.5, 1).
  // ln m = 2 (t + t^3/3 + t^5/5 + ...). With |t| <= 1/3, terms past t^33 are below rounding.
  const double t = (mantissa - 1) / (mantissa + 1);
  double series = 0;
  for (int power = 33; power >= 1; power -= 2) {
    series = series * t * t + 1.0 / power;
  }
  return 2 * t * series + exponent * std::numbers::ln2;
}

double portable_exp(double power) {
  const double twos = std::round(power / std::numbers::ln2);
  // With |rest| <= ln 2 / 2, the Taylor terms past the 16th are below rounding.
  const double rest = power - twos * std::numbers::ln2;
  double series = 1;
  for (int term = 16; term >= 1; --term) series = 1 + series * rest / term;
  return std::ldexp(series, static_cast<int>(twos));  // Exact.
}

}  // namespace leeway
