// The Grundy values of a run of cells that all have the same rays.
//
// It goes through the values a word at a time, and offers each word to all the cells that have no value yet, in order.
// That is sound, since whether a move reaches a value depends only on the earlier cells that took one from that word.
#pragma once

#include "solvers/rows/line_sets.hpp"

namespace lastmove {

struct EvenCells {
  static constexpr i64 kFewest = 8;
  static constexpr i64 kMost = 64;
  /// The first cell's. For a line that crosses the row, each next cell's lie one place on in memory.
  struct Line {
    ValueSet set;
    LineSets::Use* use = nullptr;
  };

  i64 cells = 0;       ///< kFewest or kMost
  Line along_the_row;  ///< its `use` is null if there is none
  std::vector<Line> crossing;
  i64 turn = 0;                     ///< says which few of the crossing lines have their full words counted anew
  i64 words = 0;                    ///< that a value may lie in
  std::uint32_t* values = nullptr;  ///< each 0, and then one more than the value
};

/// The values in one word that the k-th cell's other moves reach.
using ReachedInAWord = FunctionRef<u64(i64 k, i64 word)>;

/// Returns the words that it has read. Throws Misfit.
i64 fill_even_cells(const EvenCells& run, const ReachedInAWord* other_moves);

}  // namespace lastmove
