// The one place that chooses how a game is solved.
#pragma once

#include "solvers/method.hpp"

namespace lastmove {

/// Meets the demand by the first method that takes the game. It does not throw OutOfBudget: what a limit cuts off is
/// unknown. Only reading a start of more heaps than the limit may throw it.
std::unique_ptr<Oracle> solve_region(const Instance& instance, const Demand& demand, Budget& budget);

/// By the first method that has one for this game. Only the demand's `grundy` and `period_only` count.
std::optional<Repetition> prove_repetition(const Instance& instance, const Demand& demand, Budget& budget);

}  // namespace lastmove
