// A game of any number of heaps, as a game of a few named piles, about which there can be a theorem.
#pragma once

#include "language/game.hpp"

namespace lastmove {

inline constexpr int kMostHeapsInATheorem = 3;

/// The same game on `piles` piles, two or three, where an empty pile stands for no heap. Null if a move can leave more
/// heaps than it found, or if the rules cannot be put so.
std::shared_ptr<const Game> on_few_heaps(const std::shared_ptr<const Game>& game, int piles);

}  // namespace lastmove
