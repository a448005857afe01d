// The start that a problem asks about, given among the rules: `at 30, 20`, or a count such as `21 stones`.
#pragma once

#include "language/expressions/expr_parser.hpp"

namespace lastmove {

/// True at a number and a word for things that stand on their own, unlike those of "1 stone or 2 stones".
bool at_count(const Tokens& tokens, std::size_t ahead);

/// Reads the comma of "takes 1 or 3, 21 stones", if it is here. Fails where the count could be one more amount.
bool accept_comma_before_count(Tokens& tokens);

inline std::string start_hint_words() { return tr("For the start, write it like `at 21`, or `at 30, 20`."); }

/// Fails because the count at `span` could be the start or an amount.
[[noreturn]] void refuse_count(const Span& span);

/// Reads a start as far as its word for things, and gives the text that --at would have. Nothing if none is here.
std::optional<Span> read_asked_start(Tokens& tokens, ExprParser& expr, const Game& game);

}  // namespace lastmove
