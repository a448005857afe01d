// Reduces the rules of one seat to guarded moves.
#pragma once

#include "game/instance.hpp"

namespace lastmove {

/// Unless the game `splits`, the one heap that a split leaves is simply the pile. `pay_for` sees each move first.
std::vector<Move> build_moves(const Instance& instance, int seat, bool splits, FunctionRef<void(const Move&)> pay_for);

}  // namespace lastmove
