// Games in which every amount may be taken but a few, such as Nim. Their Grundy values grow by a fixed step for each
// period, so winning moves can be worked out, and need not be sought.
#pragma once

#include "solvers/heap_values.hpp"
#include "solvers/method.hpp"

namespace lastmove {

extern const Method kAllBut;

/// Fills `heap` until its period is proved. What it has found stays there if it runs out of budget.
void all_but_values(const std::vector<i64>& excluded, HeapValues& heap, Budget& budget);
std::unique_ptr<Oracle> all_but_oracle(const Instance& instance, HeapValues values, std::vector<i64> excluded);

}  // namespace lastmove
