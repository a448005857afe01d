// From rules to a theorem: guess, complete, and check.
#pragma once

#include "proof/kernel/accept.hpp"

namespace lastmove {

struct ProofAttempt {
  std::optional<Proved<Theorem>> theorem;
  // Without a theorem, one of these says why.
  std::optional<Stop> limit;
  std::optional<Obstacle> obstacle;
};

/// `hint` is tried first as the losing condition. With `explain`, the theorem gets what a readable proof needs.
ProofAttempt find_theorem(const std::shared_ptr<const Instance>& instance, const Expr& hint, bool explain,
                          Decider& decider);

}  // namespace lastmove
