// Results at any size, read off a theorem.
#pragma once

#include "proof/method.hpp"

namespace lastmove {

/// For the member of the theorem's family in which the parameters have these values.
std::unique_ptr<Oracle> theorem_oracle(Proved<Theorem> theorem, Budget& budget, Fields parameters = {});

/// For one pile: the same with `cycle` as the proved cycle of its starts, if the theorem bears that out; or null.
std::unique_ptr<Oracle> oracle_with_cycle(const Proved<Theorem>& theorem, Cycle cycle, Budget& budget);

/// The theorem of one game, or else of its family. It is sought when it is first wanted, and only once.
class TheoremSource {
 public:
  /// Null if none was found. `instance` has values for its parameters, and is the same at each call.
  std::unique_ptr<Oracle> oracle(const Instance& instance, Budget& budget);

 private:
  std::optional<ProofAttempt> attempt_;
  Fields parameters_;
};

}  // namespace lastmove
