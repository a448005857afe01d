// What is particular to the amounts of `take` and `add`.
#pragma once

#include "language/game.hpp"

namespace lastmove {

/// The rule's amounts, with numbers for "two", "half" and "or more". A word that the game declares keeps its meaning,
/// so this is for when all the rules have been read.
Expr with_numbers_for_words(const Game& game, const MoveRule& rule);

/// The items of a list, or else the one amount or set.
std::vector<Expr> items_of(const Expr& amounts);

/// True of "from 1 to 3" and "at most 3", and false of "1 to 3". It is for a range or a run.
bool opens_with_a_word(const Expr& range);
/// True if, with only a comma between, the range may be meant to narrow the other, as in "an odd number, at most 5".
/// In "4, up to 2" and "1 to 3, from 7 to 9" it is plainly one more choice.
bool may_narrow(const Expr& range, const Expr& other);
/// "Take 1 or 4. Take at most half" gives the moves of both rules.
void warn_of_lone_bounds(Game& game);

/// These two are for amounts whose names are resolved.
void refuse_empty_amounts(const Expr& set);
void warn_of_slips(const Expr& amounts, std::vector<Error>& warnings);

}  // namespace lastmove
