// Proved periods where the rules change at a size far beyond any table, such as `take 3 if n > 10^15`.
//
// Between two thresholds the results soon repeat. Cutting a whole number of those periods out of the line of sizes
// gives a game with the same results, whose next threshold is near. This needs every move, at every size, to take a
// bounded amount, and the memory to stay within bounds, so that nothing can tell that the cut is there.
#pragma once

#include "solvers/finite_state/finite_state.hpp"

namespace lastmove {

/// As find_repeating_table, for the last phase, but it skips the long stretches between thresholds where it can.
std::optional<RepeatingTable> find_repeating_results(const Instance& instance, FiniteState rules, bool grundy,
                                                     const Number& give_up_at, Budget& budget, Solve by_table);

}  // namespace lastmove
