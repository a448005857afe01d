// The work of `prove`: a theorem, or the user's own claim, proved or refuted.
#pragma once

#include "prove/prover.hpp"
#include "rules/request.hpp"
#include "solve/position.hpp"

namespace lastmove {

struct Counterexample {
  std::vector<std::pair<std::string, Number>> values;
  bool is_least = true;
  std::vector<PositionWorking> play;  ///< the position, and those that best play leads to
};

struct ProofWorking {
  std::shared_ptr<const Instance> instance;
  Status status = Status::Unknown;
  Attempt attempt;
  std::optional<Number> density;
  int mover = 0;
  Expr claim;                         ///< in full, with `loss iff` put in; null if there is none
  bool claim_by_period = false;       ///< proved by a period, without a theorem
  std::optional<i64> claim_holds_to;  ///< it holds wherever no value is more than this above its least
  std::optional<Counterexample> counterexample;
  std::string certificate;
  int steps = 0;  ///< of the certificate
};

/// `claim` is as read from the user's text, or null.
ProofWorking prove_game(const Request& request, Instance instance, const Expr& claim, Budget& budget);

}  // namespace lastmove
