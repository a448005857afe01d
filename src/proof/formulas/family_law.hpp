// For one pile and one parameter: where the game settles, and who then loses.
#pragma once

#include "proof/kernel/decider.hpp"

namespace lastmove {

/// Guesses the law from the theorem's formulas, and adds it if its obligations hold.
void add_law(Theorem& theorem, Decider& decider);

}  // namespace lastmove
