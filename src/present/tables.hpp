// Rows of results, as strips, grids and plain cells.
#pragma once

#include "present/words.hpp"

namespace lastmove {

/// One pile, with sizes across. A bar stands before each size in `bars`.
void write_strip(Page& page, const std::vector<Row>& rows, const std::string& heading, const std::vector<Show>& show,
                 const std::vector<i64>& bars = {});
/// Two values, one down and one across: a grid for each mover whose results differ.
void write_grids(Page& page, const std::vector<Row>& rows, const Cells& headings);

/// The columns and cells of a table, as JSON and CSV give them.
void fill_cells(const TableWorking& working, Table& table);

}  // namespace lastmove
