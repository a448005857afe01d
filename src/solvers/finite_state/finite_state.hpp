// Proved periods for one pile with memory, thresholds or conditions on remainders.
//
// A column holds every mover and every value of the memory at one size. Past the threshold it is fixed by the
// `reach` columns before it and by the size's remainder, so two equal windows there, a multiple of the modulus apart,
// repeat for ever.
#pragma once

#include "game/eventual.hpp"
#include "solvers/method.hpp"

namespace lastmove {

extern const Method kFiniteState;

struct RepeatingTable {
  FiniteState rules;
  Cycle windows;                   ///< the window that starts at its preperiod comes back after its period
  std::unique_ptr<Oracle> oracle;  ///< for every size of the rules' phase, and all below it
};

/// Solves ever more sizes until two windows are equal, or until it has solved `give_up_at` of them.
std::optional<RepeatingTable> find_repeating_table(const Instance& instance, FiniteState rules, bool grundy,
                                                   const Number& give_up_at, Budget& budget, Solve by_table);

}  // namespace lastmove
