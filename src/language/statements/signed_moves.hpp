// Moves as exam papers list them: `+1, +4, *2`. Each acts on any one pile.
#pragma once

#include "language/expressions/expr_parser.hpp"
#include "language/game.hpp"

namespace lastmove {

bool at_signed_moves(const Tokens& tokens);

std::vector<MoveRule> read_signed_moves(Tokens& tokens, ExprParser& expr);

}  // namespace lastmove
