// The share of large starts that the first player loses.
#pragma once

#include "base/evidence.hpp"
#include "proof/kernel/theorems/theorem.hpp"

namespace lastmove {

/// Of the starts that exist with no pile above N, the share that the first player, moving first, loses: its limit.
struct Density {
  using Checker = class DensityChecker;
  Number share;
};

class DensityChecker {
 public:
  /// Nothing unless the starts fill some cone of directions, and the share is the same in every direction.
  static std::optional<Proved<Density>> check(const Proved<Theorem>& theorem, Budget& budget);
};

}  // namespace lastmove
