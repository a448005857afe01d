// Proves that rules look the same, up to a remainder, at every large size of a single pile.
//
// Write n = modulus * x + r. For one r at a time the rules are evaluated on values a * x + b, and each comparison
// notes the x from which its answer stays fixed. Where a rounding needs a finer modulus, the work starts again.
#pragma once

#include <optional>
#include <vector>

#include "rules/moves.hpp"

namespace lastmove {

/// From `threshold` on, all that matters about n is n mod `modulus`.
struct Phase {
  i64 threshold = 0;
  i64 modulus = 1;
};

/// From the threshold on, every move takes 0 to `reach` stones, and memory stays among `memories`.
struct FiniteState {
  Phase phase;
  i64 reach = 0;
  std::vector<State> memories;
};

/// `seeds` are further values of the memories to include.
std::optional<FiniteState> as_finite_state(const Instance& instance, const std::vector<State>& seeds, Budget& budget);

/// For conditions on slot 0 alone.
std::optional<Phase> phase_of(const std::vector<Expr>& conditions, Budget& budget);

}  // namespace lastmove
