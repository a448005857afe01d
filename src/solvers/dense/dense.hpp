// Two-player games without loops, solved in one sweep through a box, at 1 or 4 bytes for each position.
//
// A range move walks along a straight line of the box. For each such direction every cell also keeps its distance to
// the nearest loss on the line, so "can I reach a loss?" is one look-up, whatever the length of the range.
#pragma once

#include "solvers/box.hpp"

namespace lastmove {

extern const Method kDense;

/// Returns null if the game does not fit the layout. If a limit ends the sweep, the cells before it are known.
std::unique_ptr<Oracle> solve_dense(const Instance& instance, const Layout& layout, const Demand& demand,
                                    Budget& budget);

}  // namespace lastmove
