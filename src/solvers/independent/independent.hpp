// Piles that no move or condition ties together. By the theorem of Sprague and Grundy, each part is solved alone, and
// the value of a position is the xor of the values of its parts. The cost is the sum of theirs, and not the product.
#pragma once

#include "solvers/method.hpp"

namespace lastmove {

extern const Method kIndependent;

}  // namespace lastmove
