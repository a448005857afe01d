// What a worksheet asks about.
#pragma once

#include "queries/all_sizes/study.hpp"
#include "queries/ranges/table.hpp"

namespace lastmove {

/// Gives the piles that have none the sizes of a table that can be filled in by hand: from the end of the game, far
/// enough to show the pattern. Piles after the second are fixed.
void add_worksheet_ranges(Request& request, const Study& study, Budget& budget);

/// The starts to ask about, with the first player to move: a win and a loss from the table, and one beyond it.
std::vector<Position> starts_to_ask(const TableWorking& table, const Study& study, Budget& budget);

}  // namespace lastmove
