// Gives every name its meaning, and refuses rules whose names would silently give another game.
#pragma once

#include "language/game.hpp"

namespace lastmove {

void resolve_names(Game& game);

/// Resolves a condition about the positions of a finished game, such as the text of --where.
Expr resolve_question(const Game& game, const Expr& condition, int players);

/// Fails because the game has nothing of that name, and suggests what it does have. `hint` is for where no name
/// is near.
[[noreturn]] void fail_unknown_name(const Game& game, const Name& name, std::string hint = {});

}  // namespace lastmove
