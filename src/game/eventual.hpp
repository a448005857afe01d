// Proves that rules look the same, up to a remainder, all along a stretch of the sizes of a single pile.
//
// Write n = modulus * x + r. For one r at a time the rules are evaluated on rays. Where a rounding needs a finer
// modulus, the work starts again.
#pragma once

#include "game/instance.hpp"

namespace lastmove {

/// From `threshold` on, and below `until` if there is one, all that matters about n is n mod `modulus`.
struct Phase {
  Number threshold;
  i64 modulus = 1;
  std::optional<Number> until;
};

/// Throughout the phase, every move takes 0 to `reach` stones, its points do not grow with the size, and memory stays
/// among `memories`.
struct FiniteState {
  Phase phase;
  i64 reach = 0;
  std::vector<Fields> memories;
};

/// For the last phase, or for the one that holds the size `around`. `seeds` are further values of the memories to
/// include. Gives nothing if the rules never settle, or if a memory seems to grow for ever.
std::optional<FiniteState> as_finite_state(const Instance& instance, const std::vector<Fields>& seeds, Budget& budget,
                                           const std::optional<Number>& around = {});

/// The last phase of conditions on slot 0 alone.
std::optional<Phase> phase_of(const std::vector<Expr>& conditions, Budget& budget);

}  // namespace lastmove
