// How far from its end a game can be, where its piles have no bound.
#pragma once

#include "proof/kernel/decider.hpp"

namespace lastmove {

/// A number of stones, in all the piles together, above which no play at all ends within this many moves. Nothing if
/// none was found up to `most`.
std::optional<Number> most_stones_near_the_end(const std::shared_ptr<const Instance>& instance, int moves,
                                               const Number& most, Budget& budget);

}  // namespace lastmove
