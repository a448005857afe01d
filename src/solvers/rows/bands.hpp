// The threads that fill one box.
//
// Each has a band of the places of every row, and follows the band before it. That is sound where no move leads to a
// later band, which each move checks as it is made. The hard places shift from row to row, so now and then the threads
// meet, and the edges move to where they would have shared the last rows evenly.
#pragma once

#include <atomic>
#include <deque>

#include "solvers/rows/row_filler.hpp"

namespace lastmove {

class Bands {
 public:
  static constexpr i64 kNarrowest = 512;  // a whole cache line of bits
  using MakeFiller = FunctionRef<std::unique_ptr<RowFiller>(Budget&)>;
  using AfterARow = FunctionRef<void(i64 rows_done)>;

  /// The calling thread has the last band, and the budget. It spends for each of the others what it spends for itself.
  Bands(int bands, i64 length, Budget& budget);

  void fill(i64 rows, MakeFiller make_filler, AfterARow after_a_row);

 private:
  struct Band {
    alignas(64) std::atomic<i64> rows_done = 0;
    alignas(64) std::optional<Budget> own_budget;
    std::unique_ptr<RowFiller> filler;
    i64 work = 0;  // since the last meeting
  };

  [[nodiscard]] bool may_start(int band, i64 row) const;
  void fill_band(int index, i64 end_row, MakeFiller make_filler, AfterARow after_a_row);
  void fill_together(i64 end_row, MakeFiller make_filler, AfterARow after_a_row);
  void move_edges();

  Budget& budget_;
  std::deque<Band> bands_;
  std::vector<i64> edges_;
  std::atomic<bool> is_stopped_ = false;
};

}  // namespace lastmove
