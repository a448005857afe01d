// Guesses at what was meant, where a statement cannot be read.
#pragma once

#include <array>

#include "language/tokens/lexer.hpp"

namespace lastmove {

inline constexpr auto kStatements =
    std::to_array<std::string_view>({"take", "add", "move", "split", "octal", "pass", "win", "lose", "pile", "piles",
                                     "players", "memory", "require", "misere", "ties", "param"});
/// These are no keywords, so a declared name comes first.
inline constexpr auto kFreeStatements =
    std::to_array<std::string_view>({"replace", "choose", "start", "team", "score"});

/// No statement or sentence starts at the next token.
[[noreturn]] void refuse_unknown_statement(const Tokens& tokens);
/// The statement from `start` is whole, but something follows it.
[[noreturn]] void refuse_ending(const Tokens& tokens, const Span& start);
}  // namespace lastmove
