// The Grundy periods of many small subtraction games side by side, one in each vector lane.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "solvers/oracle.hpp"

namespace lastmove {

/// A game has bit t - 1 for amount t. A period of 0 means that it did not finish.
/// With `record`, a preperiod that is certainly below that, or below another of these, may be given as 0.
void solve_grundy_in_lanes(std::span<const std::uint32_t> games, std::optional<i64> record, std::vector<Cycle>& cycles);
void solve_grundy_in_lanes(std::span<const u64> games, std::optional<i64> record, std::vector<Cycle>& cycles);

}  // namespace lastmove
