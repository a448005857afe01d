// Rules that are well formed but cannot mean what their author had in mind.
#pragma once

#include "game/instance.hpp"

namespace lastmove {

/// Throws Error for such rules. Each finding is certain; where the small search behind them settles nothing, the rules
/// are taken as they are written.
void check_rules(const Instance& instance, Budget& budget);

}  // namespace lastmove
