// The one gate from a guess to a theorem.
#pragma once

#include "base/evidence.hpp"
#include "proof/kernel/decider.hpp"

namespace lastmove {

class TheoremChecker {
 public:
  /// Nothing that the search found is taken on trust: every obligation is stated afresh and decided, and every witness
  /// is evaluated.
  static std::optional<Proved<Theorem>> accept(const Theorem& theorem, Decider& decider);
  /// The same for a theorem that was made from `proved`. An obligation that the two share is not decided again.
  static std::optional<Proved<Theorem>> accept_additions(const Proved<Theorem>& proved, const Theorem& theorem,
                                                         Decider& decider);
};

}  // namespace lastmove
