// Two-player subtraction games with endless sets, such as the squares or the primes, at a bit or two for each size.
//
// The wins are the sums of a rival's loss and an amount. They are found a cache-sized block at a time, by shifting
// the bitmap of one kind of term by each term of the other kind, whichever kind has fewer.
#pragma once

#include "solvers/amounts.hpp"
#include "solvers/oracle.hpp"

namespace lastmove {

/// Sizes 0 to `last`, which the sets of `game` must reach.
std::unique_ptr<Oracle> sieve_table(const Subtraction& game, i64 last, Budget& budget);

}  // namespace lastmove
