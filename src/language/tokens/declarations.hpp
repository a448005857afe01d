// The names that rules declare. They are found first, since a name may be used before the words that declare it.
#pragma once

#include "language/game.hpp"
#include "language/tokens/lexer.hpp"

namespace lastmove {

void declare_names_in_rules(Tokens& tokens);

/// For the text of an option.
void declare_names_of(const Game& game, Tokens& tokens);

}  // namespace lastmove
