// Results at any size, read off a theorem.
#pragma once

#include "proof/method.hpp"

namespace lastmove {

/// For the member of the theorem's family in which the parameters have these values.
std::unique_ptr<Oracle> theorem_oracle(Proved<Theorem> theorem, Budget& budget, Fields parameters = {});

/// For one pile: the same with `cycle` as the proved cycle of its starts, if the theorem bears that out; or null.
std::unique_ptr<Oracle> oracle_with_cycle(const Proved<Theorem>& theorem, Cycle cycle, Budget& budget);

}  // namespace lastmove
