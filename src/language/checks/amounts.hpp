// What is particular to the amounts of `take` and `add`.
#pragma once

#include "language/game.hpp"
#include "language/tokens/lexer.hpp"

namespace lastmove {

/// The rule's amounts, with a formula for "half". It is for when all the piles are known.
Expr with_halves(const Game& game, const MoveRule& rule);

/// "Take 1 or 4. Take at most half" could give more moves, or limit the others.
void refuse_lone_limits(const Game& game);

/// At the `if` of `take 1, n/2 if even(n)`, which is most likely meant for the half alone.
void refuse_unclear_condition(const Tokens& tokens, const MoveRule& rule);
/// `n - 1, n - 3`, with no `take`, is how exams write the sizes that a move leaves.
void refuse_sizes_without_a_verb(const Game& game, const Expr& amounts);

/// These two are for amounts whose names are resolved.
void refuse_empty_amounts(const Expr& set);
void refuse_amounts_of_two_players(const Expr& amounts);

}  // namespace lastmove
