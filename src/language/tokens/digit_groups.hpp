// Numbers whose thousands are parted by commas or spaces, which also part the items of a list.
#pragma once

#include "expr/expr.hpp"
#include "language/tokens/lexer.hpp"

namespace lastmove {

/// How many tokens make up `12,345` or `1 000 000` there; or 0 if the digits are not in such groups.
std::size_t length_of_groups(const Tokens& tokens, std::size_t ahead = 0);

/// For the groups that start at the next token. Fails, and shows both spellings, if they could be several numbers.
void refuse_unless_one_number(const Tokens& tokens);

/// Reads the number that starts at the next token. Fails if it could be meant in two ways.
Expr read_numeral(Tokens& tokens);

}  // namespace lastmove
