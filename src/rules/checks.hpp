// Rules that are well formed but cannot mean what their author had in mind.
#pragma once

#include <vector>

#include "rules/instance.hpp"

namespace lastmove {

/// Throws Error for an end condition that can never apply, and returns warnings for likely slips. Each finding is
/// certain; where the small search behind them settles nothing, nothing is said.
std::vector<Error> check_rules(const Instance& instance);

}  // namespace lastmove
