// Additions that make a proved theorem easier to read. Each brings obligations of its own.
#pragma once

#include "prove/decider.hpp"

namespace lastmove {

/// Drops needless replies, names the case for each, and says how each move leaves the losing set.
void add_explanations(Theorem& theorem, Decider& decider);
/// For one pile and one parameter: where the game settles, and who then loses.
void add_law(Theorem& theorem, Decider& decider, Budget& budget);
/// The share of large starts that the first player loses, if it is the same in every direction.
std::optional<Number> density(const Theorem& theorem);

/// The comparisons and tests of parity in a condition.
int test_count(const Expr& condition);

}  // namespace lastmove
