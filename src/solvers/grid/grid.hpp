// Two-player games on two or three piles whose moves take fixed amounts, at one bit for each position and 64 positions
// to an operation.
#pragma once

#include "solvers/method.hpp"

namespace lastmove {

extern const Method kGrid;

/// Null unless the game has that shape and the table fits. If the demand is only for lines in order, just the rows
/// that a move can reach back to are kept, and each is made when it is read.
std::unique_ptr<Oracle> solve_grid(const Instance& instance, const Demand& demand, Budget& budget);

}  // namespace lastmove
