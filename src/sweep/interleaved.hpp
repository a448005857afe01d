// Longer games for two players with the same moves, several at once. The tuned engine waits on one table look-up
// after another; here the look-ups of different games fill each other's waits.
#pragma once

#include <atomic>
#include <span>

#include "sweep/lanes.hpp"

namespace lastmove {

inline constexpr int kInterleavedReach = 127;

/// Bit t for each amount t.
using WideMoves = std::array<u64, 2>;

/// Normal play. Finishes the games that settle within about a hundred sizes and repeat within `most_sizes`.
void solve_interleaved(std::span<const WideMoves> games, i64 most_sizes, const std::atomic<bool>& stop,
                       std::vector<Finding>& findings);

}  // namespace lastmove
