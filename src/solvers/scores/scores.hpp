// Games with scores. The lead at a position is the best, over its moves, of the points and the lead that is left.
//
// On one pile whose rules come to repeat, a column of leads is fixed by the `reach` columns before it. So two equal
// windows repeat for ever. So do two that differ by one amount throughout, if nobody is ever left without a move there.
#pragma once

#include "solvers/method.hpp"

namespace lastmove {

/// It takes every game with scores, and no other method may be asked about one.
extern const Method kScores;

}  // namespace lastmove
