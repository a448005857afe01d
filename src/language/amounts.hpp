// What is particular to the amounts of `take` and `add`, once all the rules have been read.
#pragma once

#include "language/game.hpp"

namespace lastmove {

/// The rule's amounts, with numbers for "two", "half" and "or more". A word that the game declares keeps its meaning.
Expr with_numbers_for_words(const Game& game, const MoveRule& rule);

/// These two are for amounts whose names are resolved.
void refuse_empty_amounts(const Expr& set);
void warn_of_slips(const Expr& amounts, std::vector<Error>& warnings);

}  // namespace lastmove
