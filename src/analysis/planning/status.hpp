#pragma once

#include <cstdint>

#include "analysis/planning/plan.hpp"

namespace leeway {

enum class Status : std::uint8_t { Solved, NoPath, NotFound, BadInput };

constexpr Status status_of(Verdict verdict) {
  if (verdict == Verdict::Solved) return Status::Solved;
  const bool is_proof = verdict == Verdict::WalledOff || verdict == Verdict::BeyondReach ||
                        verdict == Verdict::Unreachable;
  return is_proof ? Status::NoPath : Status::NotFound;
}

}  // namespace leeway
