// The part of a game's table that `solve` shows.
#pragma once

#include "queries/ranges/table.hpp"

namespace lastmove {

struct Study;

struct Excerpt {
  /// In order; there may be a gap. Rows that do not exist are left out.
  std::vector<Row> rows;
  bool is_whole = false;  ///< the rows are all that the study's argument speaks of
  /// For one pile: the sizes below `listed_to` at which each mover does not win.
  std::vector<std::vector<i64>> losing;
  std::vector<std::vector<i64>> drawn;
  i64 listed_to = 0;

  /// The same for one short period that starts beyond those sizes; empty if there is none.
  std::vector<std::vector<i64>> late_losing;
  std::vector<std::vector<i64>> late_drawn;
};

/// Fills the study's excerpt, and leaves there what it has if the budget runs out. `oracle` is null for a subtraction
/// game, whose table is made anew.
void make_excerpt(Study& study, Oracle* oracle, Budget& budget);

/// Gives the excerpt all the rows that the argument speaks of, if one table can show them.
void widen_excerpt(Study& study, Budget& budget);

}  // namespace lastmove
