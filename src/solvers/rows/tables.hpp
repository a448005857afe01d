// The three kinds of table. Each throws Misfit where another method would do better, and OutOfBudget if it has no room.
#pragma once

#include "solvers/rows/row_table.hpp"

namespace lastmove {

/// Two players: one bit for each position and mover.
std::unique_ptr<RowTable> outcome_rows(const Instance& instance, const Layout& layout, Budget& budget);
/// Four bytes for each position, and a set of values for each line.
std::unique_ptr<RowTable> grundy_rows(const Instance& instance, const Layout& layout, Budget& budget);
/// Two sides with depths, at four bytes for each position and mover; or more players, at eight.
std::unique_ptr<RowTable> choice_rows(const Instance& instance, const Layout& layout, Budget& budget);

}  // namespace lastmove
