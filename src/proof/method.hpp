// A way to find a theorem. Each has a folder of its own. queries/theorem_search.cpp lists them.
//
// A method may guess as it likes: its theorem counts only once TheoremChecker has accepted it. It keeps nothing between
// calls, and is started again with more work if it uses up its turn.
#pragma once

#include "proof/kernel/accept.hpp"
#include "solvers/method.hpp"

namespace lastmove {

using SolveRegion = std::unique_ptr<Oracle> (*)(const Instance&, const Demand&, Budget&);

struct ProofAttempt;

struct ProofTask {
  std::shared_ptr<const Instance> instance;  ///< it may have free parameters
  Expr hint;                                 ///< if not null, a losing condition to try first
  Budget& budget;
  SolveRegion solve;  ///< for tables to guess from
  Decider& decider;   ///< for sums and remainders. It remembers its answers, so a second turn does not pay for them.
  /// Completes a guess of sums and remainders to a theorem, and has that checked.
  ProofAttempt (*prove_guess)(const ProofTask&, Formulas) = nullptr;
  std::optional<int> tests_to_beat;  ///< where there are formulas already, only those with fewer tests are wanted
};

struct ProofAttempt {
  std::optional<Proved<Theorem>> theorem;
  // Without a theorem, one of these says why. A method that does not take the game gives neither.
  std::optional<Stop> limit;
  std::optional<Obstacle> obstacle;
  bool may_read_better = false;  ///< a later method might say the same theorem in plainer words
};

/// It may throw OutOfBudget, Undecided or Unsupported.
using ProofMethod = ProofAttempt (*)(const ProofTask&);

}  // namespace lastmove
