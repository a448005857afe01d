// Repetition in a stored sequence, in time proportional to its length.
#pragma once

#include "game/cycles.hpp"

namespace lastmove {

/// The shortest repetition that `accept` takes. It is offered each period in turn, with the least preperiod from
/// which the stored terms keep to it, if at least the last `least_match` do.
std::optional<Cycle> find_repetition(Terms terms, Budget& budget, FunctionRef<bool(Cycle)> accept, i64 least_match = 1);

/// A repetition seen at least four times, over at least the last three quarters of the terms. It is only a guess.
std::optional<Cycle> guess_cycle(Terms terms, Budget& budget);

}  // namespace lastmove
