// A condition as people say it, in any language, put into the words that the parser reads.
#pragma once

#include "language/game.hpp"
#include "language/tokens/lexer.hpp"

namespace lastmove {

/// The tokens of an option's text, with the game's names declared.
Tokens tokens_for(const Game& game, std::string_view option, std::string_view text);

/// Rewrites the phrases of phrases::kConditionWords. A word that the game declares keeps its meaning.
void make_plain(Tokens& tokens, const Game& game);

}  // namespace lastmove
