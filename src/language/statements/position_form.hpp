// A position as people type it and as answers print it: "5,3", "(4, 2) with last = 1", "heaps of 1 and 4".
#pragma once

#include "language/game.hpp"
#include "language/tokens/lexer.hpp"

namespace lastmove {

enum class PositionForm : std::uint8_t {
  Bare,     ///< only numbers and settings
  Marked,   ///< by brackets or words that no amount has
  Nothing,  ///< no heap at all
};

/// Reads what stands between the two numbers of `20 of 1` or `20 heaps of 1`, if it is here.
inline bool accept_copies(Tokens& tokens) { return tokens.accept_phrase("heap|heaps|pile|piles? of"); }
/// Adds that many heaps of one size. Fails at `span` past the limit on heaps.
void add_copies(std::vector<Number>& sizes, const Number& copies, const Number& size, const Span& span);

/// Reads what stands between the parts. `read_part` must read each: a size, or a setting such as `last = 1`.
PositionForm read_position_parts(Tokens& tokens, const Game& game, FunctionRef<void()> read_part);

}  // namespace lastmove
