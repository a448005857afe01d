// The one place that chooses how a game is solved or proved.
#pragma once

#include "proof/method.hpp"

namespace lastmove {

/// Meets the demand by the first method that takes the game. It does not throw OutOfBudget: what a limit cuts off is
/// unknown. Only reading a start of more heaps than the limit may throw it.
std::unique_ptr<Oracle> solve_region(const Instance& instance, const Demand& demand, Budget& budget);

/// By the first method that has one for this game. Only the demand's `grundy` and `period_only` count.
std::optional<Repetition> prove_repetition(const Instance& instance, const Demand& demand, Budget& budget);

enum class Search : std::uint8_t {
  Bare,      ///< by every method, for any theorem: nobody will read it
  Glance,    ///< the same, by only the methods that give up soon
  Formulas,  ///< only for sums and remainders, since the results are known to repeat
  Digits,    ///< only a glance at digits, since the results do not seem to repeat
  Quick,     ///< without the long search for digits
  Thorough,
};

/// By the first proof method that finds one. For `hint`, see ProofTask.
ProofAttempt find_theorem(const std::shared_ptr<const Instance>& instance, const Expr& hint, Search search,
                          Budget& budget);
/// A theorem with a Grundy formula. `hint` is null, or a formula to try first.
std::optional<Proved<Theorem>> find_values(const std::shared_ptr<const Instance>& instance, const Expr& hint,
                                           Budget& budget);

}  // namespace lastmove
