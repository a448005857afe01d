// Games in which a move takes any number from 1 to f(n), where f(0) = 0 and f grows by 0 or 1 at each step.
//
// By induction, the values of n - f(n), ..., n are 0, ..., f(n) in some order. If f has just grown, the moves from n
// reach all of the stretch before, so grundy(n) = f(n). If not, they miss just its first size, so
// grundy(n) = grundy(n - f(n) - 1). The recurrence is Levine's (2006). This file must be trusted.
#pragma once

#include "base/evidence.hpp"
#include "proof/kernel/decider.hpp"

namespace lastmove {

struct Window {
  using Checker = class WindowChecker;
  Expr most;  ///< f(n)
};

class WindowChecker {
 public:
  /// `decider` must take quantifiers.
  static std::optional<Proved<Window>> check(const std::shared_ptr<const Instance>& instance, Decider& decider);
  /// True if the claim, which may ask only about Grundy values, follows from the recurrence. False proves nothing.
  static bool implies(const Proved<Window>& window, const std::shared_ptr<const Instance>& instance, const Expr& claim,
                      Decider& decider);
};

}  // namespace lastmove
