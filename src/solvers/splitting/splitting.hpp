// Games whose moves split a heap, by the Grundy values of single heaps.
#pragma once

#include "game/shapes.hpp"
#include "solvers/heap_values.hpp"
#include "solvers/method.hpp"

namespace lastmove {

extern const Method kSplitting;

/// Up to size `last`, or to the proof of their period, or as far as the budget allows.
HeapValues splitting_values(const Instance& instance, const Number& last, Budget& budget);

/// For values that grow. It names winning moves even where there are too many to try.
std::unique_ptr<Oracle> growing_hexadecimal_oracle(const Instance& instance, HeapValues values);

// Its ways to find them. What they have found stays in `heap` if they run out of budget.

/// The sparse-space method, with the Guy-Smith theorem for the period. It resumes a saved run.
void octal_values(const OctalCode& code, i64 last, HeapValues& heap, Budget& budget);
/// By sets of values, with an automaton for the period and its saltus.
void hexadecimal_values(const HexadecimalCode& code, i64 last, HeapValues& heap, Budget& budget);
/// For any game that splits, by trying every move.
void split_values(const Instance& instance, i64 last, HeapValues& heap, Budget& budget);

}  // namespace lastmove
