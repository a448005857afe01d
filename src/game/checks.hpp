// Rules that are well formed but cannot mean what their author had in mind.
#pragma once

#include <vector>

#include "game/instance.hpp"

namespace lastmove {

/// Throws Error for an end condition that can never apply, and adds warnings for likely slips. Each finding is
/// certain; where the small search behind them settles nothing, nothing is said.
void check_rules(const Instance& instance, std::vector<Error>& warnings, Budget& budget);

}  // namespace lastmove
