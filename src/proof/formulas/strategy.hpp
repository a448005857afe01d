// Finds what a guess still lacks: a rank, and a reply for every case. Like the guess, these are not trusted.
#pragma once

#include "proof/kernel/decider.hpp"

namespace lastmove {

struct Completion {
  bool done = false;
  std::optional<Fields> near;  ///< if not done: a position at or just after which the formulas are wrong
};

/// Checks the formulas from move to move, and fills in the replies and, unless it has one, the rank.
Completion complete(Theorem& theorem, Decider& decider);

}  // namespace lastmove
