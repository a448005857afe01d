// Repetition in a stored sequence, in time proportional to its length.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "solvers/oracle.hpp"

namespace lastmove {

using Terms = std::span<const std::uint32_t>;

/// The shortest repetition that `accept` takes. It is offered each period in turn, with the least preperiod from
/// which the stored terms keep to it, if at least the last `least_match` do.
std::optional<Cycle> find_repetition(Terms terms, Budget& budget, FunctionRef<bool(Cycle)> accept, i64 least_match = 1);

/// The least period and preperiod of a sequence that is known to keep to `cycle`, and is stored for a whole turn of it.
Cycle least_cycle(Terms terms, Cycle cycle);

/// A repetition seen at least four times, over at least the last three quarters of the terms. It is only a guess.
std::optional<Cycle> guess_cycle(Terms terms, Budget& budget);

}  // namespace lastmove
