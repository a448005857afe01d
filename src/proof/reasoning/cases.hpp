// A table of cases for a theorem: each row with its result, and the rows that its moves lead to.
#pragma once

#include "proof/kernel/arguments/reasoning.hpp"

namespace lastmove {

/// Nothing unless it is a theorem of sums and remainders for two players, and that many rows were enough.
std::optional<Proved<Reasoning>> argue_by_cases(const Proved<Theorem>& theorem, int most_rows, Budget& budget);

}  // namespace lastmove
