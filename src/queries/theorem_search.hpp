// The one place that chooses how a theorem is sought.
#pragma once

#include "proof/method.hpp"

namespace lastmove {

enum class Search : std::uint8_t {
  Glance,    ///< by the methods that give up soon
  Formulas,  ///< only for sums and remainders, since the results are known to repeat
  Prompt,    ///< by both of those
  Thorough,  ///< and by the long search for digits
};

/// Then the tables are long, and the theorem of the whole family is the first thing to try.
bool has_large_parameter(const Instance& instance);
/// By the first proof method that finds one. The limit is Stop::Work if the caller's allowance ended the search. For
/// `hint`, see ProofTask.
ProofAttempt find_theorem(const std::shared_ptr<const Instance>& instance, const Expr& hint, Search search,
                          Budget& budget);
/// The theorem of `found`, or the same in plainer words, with what a readable proof needs. `work` bounds each step.
Proved<Theorem> made_readable(const ProofAttempt& found, i64 work, Budget& budget);
/// A theorem with a Grundy formula. `hint` is null, or a formula to try first.
std::optional<Proved<Theorem>> find_values(const std::shared_ptr<const Instance>& instance, const Expr& hint,
                                           Budget& budget);

}  // namespace lastmove
