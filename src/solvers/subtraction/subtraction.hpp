// Subtraction games with finite sets: their least period, and their results at any size.
#pragma once

#include <memory>
#include <optional>

#include "solvers/method.hpp"
#include "solvers/subtraction/stream.hpp"

namespace lastmove {

extern const Method kSubtraction;

/// The sets of a subtraction game, if they are finite. Throws OutOfBudget if they reach too far for any memory.
std::optional<Subtraction> finite_subtraction(const Instance& instance, Budget& budget);

/// The least period and preperiod, proved by two equal windows. Memory grows with the largest move and the logarithm
/// of the period. Gives up once `solved`, which it keeps up to date, passes `give_up_at` sizes.
std::optional<LeastCycle> find_period(const Subtraction& game, Budget& budget, i64& solved,
                                      i64 give_up_at = std::numeric_limits<i64>::max());

/// The results from size `first` to `last`, and through `cycle`, if given, at the sizes that repeat those.
/// Sizes above `exact_to` stay unknown: for when the sets were only listed that far.
std::unique_ptr<Oracle> subtraction_table(const Subtraction& game, const std::optional<Cycle>& cycle, Number first,
                                          Number last, Budget& budget, i64 exact_to = std::numeric_limits<i64>::max());

}  // namespace lastmove
