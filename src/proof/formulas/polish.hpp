// Additions that make a proved theorem easier to read. Each brings obligations of its own.
#pragma once

#include "proof/kernel/decider.hpp"

namespace lastmove {

/// Where play can loop: for each move that is no reply, a position at which it keeps the win and makes no progress.
void add_idle_moves(Theorem& theorem, Decider& decider);

}  // namespace lastmove
