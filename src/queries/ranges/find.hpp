// The positions and parameter values that satisfy a condition.
#pragma once

#include "queries/ranges/family.hpp"
#include "queries/ranges/tally.hpp"

namespace lastmove {

struct FindWorking {
  Request request;
  Expr condition;
  Tally found;
  Number unknown;
  std::optional<Position> first_unknown;
  bool by_period = false;  ///< some positions were counted by arithmetic on a proved period
  bool by_automaton = false;
};

FindWorking find_positions(Request request, const Expr& condition, bool list, Budget& budget);

}  // namespace lastmove
