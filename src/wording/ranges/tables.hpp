// Rows of results, as strips, grids and plain cells.
#pragma once

#include "queries/ranges/marking.hpp"
#include "wording/phrases/words.hpp"

namespace lastmove {

/// Movers with the same rules need one line between them.
int distinct_movers(const std::vector<Row>& rows);

/// One pile, with sizes across. A bar stands before each size in `bars`.
void write_strip(Document& document, const std::vector<Row>& rows, const std::string& heading,
                 const std::vector<Show>& show, const std::vector<i64>& bars = {});
/// Two values, one down and one across: a grid for each mover whose results differ.
void write_grids(Document& document, const std::vector<Row>& rows, const Cells& headings);

/// As a strip, as grids or as a list, whichever suits what it shows.
void write_rows(Document& document, const Table& table);

/// The columns and cells of a table, as JSON and CSV give them.
void fill_cells(const TableWorking& working, Table& table);
void fill_mistakes(const CheckWorking& work, TableCheck& check);

}  // namespace lastmove
