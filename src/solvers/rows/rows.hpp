// Games without loops whose box has long rows. The rules are worked out for a row at a time, and each shape of move has
// its own way to spare looking at every choice; a move of any other shape is simply tried.
#pragma once

#include "solvers/box.hpp"

namespace lastmove {

extern const Method kRows;

/// Null if the game does not fit the layout, or another method suits it better. If a limit ends the work, the cells
/// before that are known.
std::unique_ptr<Oracle> solve_rows(const Instance& instance, const Layout& layout, const Demand& demand, int threads,
                                   Budget& budget);

}  // namespace lastmove
