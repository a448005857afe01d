// The statements about heaps, each read from just after its first word.
#pragma once

#include "language/expressions/expr_parser.hpp"

namespace lastmove {

/// `0.77`, or with hexadecimal digits, `0.3F`
MoveRule read_octal_code(Tokens& tokens);
/// `x, y with x + y`
MoveRule read_replacement(Tokens& tokens, ExprParser& expr);
/// The names of the heaps that a move replaces.
std::vector<Name> read_picks(Tokens& tokens);
/// `2 piles`, `1.. piles`
Choosing read_choosing(Tokens& tokens, ExprParser& expr);
/// `n of 1, 3`, or as it is read back: `n heaps of 1 and one heap of 3`
std::vector<EqualHeaps> read_start(Tokens& tokens, ExprParser& expr);

}  // namespace lastmove
