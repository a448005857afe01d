// Statements that cannot stand in one game.
#pragma once

#include "language/game.hpp"

namespace lastmove {

/// For rules whose names are resolved. Throws Error at the first pair that does not go together.
void refuse_mixtures(const Game& game);
/// Fails at `span` unless several heaps can be played under these rules.
void refuse_unfit_for_heaps(const Game& game, const Span& span);

}  // namespace lastmove
