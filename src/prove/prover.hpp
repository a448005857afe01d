// From rules to a theorem: guess, complete, and check.
#pragma once

#include "prove/decider.hpp"
#include "solve/oracle.hpp"

namespace lastmove {

struct Attempt {
  std::optional<Theorem> theorem;
  /// Without a theorem: the last guess that no counterexample was found to, if any.
  std::optional<Formulas> guess;
  bool supported = true;  ///< false if the rules are not linear, or split
};

/// A theorem comes back only if every one of its obligations was decided, and it agrees with the plain solver on a
/// box. `hint` is tried first as the losing condition. With `explain`, it gets what a readable proof needs.
Attempt find_theorem(const std::shared_ptr<const Instance>& instance, const Expr& hint, bool explain, Decider& decider,
                     Budget& budget);

/// For one pile: whether the theorem bears out a cycle that was seen in the table.
bool period_is_proved(const Theorem& theorem, Cycle cycle, Budget& budget);

/// Answers from the theorem, for the member of its family in which the parameters have these values.
std::unique_ptr<Oracle> theorem_oracle(Theorem theorem, State parameters = {});

/// The theorem of one game, or else of its family. It is sought when it is first wanted, and only once.
class TheoremSource {
 public:
  /// Null if none was found. `instance` has values for its parameters, and is the same at each call.
  std::unique_ptr<Oracle> oracle(const Instance& instance, Budget& budget);

 private:
  std::optional<Attempt> attempt_;
  State parameters_;
};

}  // namespace lastmove
