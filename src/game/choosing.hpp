// `choose` on piles with names: every way to combine moves in different piles is a move of its own.
#pragma once

#include "game/instance.hpp"

namespace lastmove {

/// Fails unless each of `moves` changes just one pile, or passes.
std::vector<Move> in_chosen_piles(const Instance& instance, const std::vector<Move>& moves,
                                  FunctionRef<void(const Move&)> pay_for);

}  // namespace lastmove
