// The pile that a rule changes. Taking and adding are whole messages, since a preposition changes what follows it.
#pragma once

#include "language/game.hpp"

namespace lastmove {

/// "any one pile", "pile a", or a memory's name. A null `target` is each pile.
std::string pile_words(const Game& game, const Expr& target);
std::string taking_words(const Game& game, const std::string& amount, const Expr& target);
std::string adding_words(const Game& game, const std::string& amount, const Expr& target);

}  // namespace lastmove
