// The law that a family of one parameter follows: polynomials on classes of remainders, fitted on the first values of
// each class and confirmed on at least as many more. It is checked, never proved.
#pragma once

#include "sweep/chunk.hpp"

namespace lastmove {

struct Law {
  struct Case {
    i64 remainder = 0;
    Expr preperiod;  ///< null where no polynomial fits
    Expr period;
    Expr grundy_preperiod;
    Expr grundy_period;
    std::optional<Players> losers;
    bool last_seat_loses = false;
    int players = 2;
  };
  i64 modulus = 1;
  std::vector<Case> cases;
  std::vector<i64> exceptions;  ///< small values that it does not cover
  i64 first = 0;
  i64 last = 0;
};

/// Nothing unless some preperiod or period fits in every class.
std::optional<Law> fit_law(const SweepPlan& plan, const std::vector<SweepRow>& rows);

}  // namespace lastmove
