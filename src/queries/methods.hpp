// The one place that picks a solver.
#pragma once

#include "solvers/heap_values.hpp"

namespace lastmove {

/// Meets the demand in the fastest way that the rules allow. It does not throw OutOfBudget: what a limit cuts off is
/// unknown. Only the depths of split heaps are worked out as they are read, so reading those may throw it.
std::unique_ptr<Oracle> solve_region(const Instance& instance, const Demand& demand, Budget& budget);

/// The same, by working through the positions themselves: a dense box if one suits, otherwise the plain solver.
std::unique_ptr<Oracle> solve_by_table(const Instance& instance, const Demand& demand, Budget& budget);

/// An oracle that knows nothing.
std::unique_ptr<Oracle> no_results();

/// The sets of a subtraction game, if they are finite and within the reach of the tuned engine.
std::optional<Subtraction> finite_subtraction(const Instance& instance, Budget& budget);

/// The values of a game that splits, up to `last` or to the proof of their period.
HeapValues splitting_values(const Instance& instance, const Number& last, Budget& budget);

}  // namespace lastmove
