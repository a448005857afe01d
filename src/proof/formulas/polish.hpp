// Additions that make a proved theorem easier to read. Each brings obligations of its own.
#pragma once

#include "proof/kernel/decider.hpp"

namespace lastmove {

/// Drops needless replies, names the case for each, and says how each move leaves the losing set.
void add_explanations(Theorem& theorem, Decider& decider);

/// The comparisons and tests of parity in a condition.
int test_count(const Expr& condition);

}  // namespace lastmove
