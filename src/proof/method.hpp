// A way to find a theorem. Each has a folder of its own. queries/methods.cpp lists them in order.
//
// A method may guess as it likes: its theorem counts only once TheoremChecker has accepted it. It brings the Decider
// for that, so one that needs no Z3 passes its own.
#pragma once

#include "proof/kernel/accept.hpp"
#include "solvers/method.hpp"

namespace lastmove {

using SolveRegion = std::unique_ptr<Oracle> (*)(const Instance&, const Demand&, Budget&);

struct ProofTask {
  std::shared_ptr<const Instance> instance;  ///< it may have free parameters
  Expr hint;                                 ///< if not null, a losing condition to try first
  bool explain = false;                      ///< the theorem is to get what a readable proof needs
  Budget& budget;
  SolveRegion solve;           ///< for tables to guess from
  bool must_be_short = false;  ///< since there is a formula already
};

struct ProofAttempt {
  std::optional<Proved<Theorem>> theorem;
  // Without a theorem, one of these says why.
  std::optional<Stop> limit;
  std::optional<Obstacle> obstacle;
  bool may_read_better = false;  ///< a later method might say the same theorem in plainer words
};

/// Runs a search, and turns a limit or an Unsupported that ends it into the reason why there is no theorem.
ProofAttempt attempt_proof(Budget& budget, FunctionRef<ProofAttempt()> search);

using ProofMethod = ProofAttempt (*)(const ProofTask&);

}  // namespace lastmove
