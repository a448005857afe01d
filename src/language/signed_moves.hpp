// Moves as exam papers list them: `+1, +4, *2`. Each acts on any one pile.
#pragma once

#include "language/expr_parser.hpp"
#include "language/game.hpp"

namespace lastmove {

/// `may_be_amounts` says that a list of amounts could stand here too. Then `-3 + 5` is the amount 2.
bool at_signed_moves(Tokens& tokens, ExprParser& expr, bool may_be_amounts);

std::vector<MoveRule> read_signed_moves(Tokens& tokens, ExprParser& expr, std::vector<Error>& warnings);

}  // namespace lastmove
