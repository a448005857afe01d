// Marks, for a block of heaps at once, most of the values that their splits reach.
//
// The sizes that have one value are kept as a row of bits. A split gives the value v if its parts have the values x and
// x xor v. So the row of the commoner of those two is shifted by each size that has the rarer. The densest rows come
// first, until shifts mark hardly any more.
#pragma once

#include "base/parallel.hpp"
#include "solvers/bit_rows.hpp"
#include "solvers/splitting/sparse_space.hpp"
#include "solvers/splitting/split_marks.hpp"

namespace lastmove {

class ValueRows {
 public:
  using Value = SparseSpace::Value;

  ValueRows(const SparseSpace& space, Budget& budget) : space_(space), budget_(budget), charge_(budget) {}

  /// For the heaps from the first unknown one, up to the size that it returns. No shift is longer than `reach`, so the
  /// rows need not go back much further.
  i64 mark_block(i64 reach);
  /// Readies unmarked() for some heaps of the block.
  void turn_to(i64 first, i64 end);
  /// A function that gives heap n's first unmarked value from a given one on.
  [[nodiscard]] auto unmarked(i64 n) const {
    return [set = &unmarked_[(n - first_turned_) * words_], words = words_ - 1](Value value) -> Value {
      for (; value / 64 < words; value += 64) {
        const u64 later = funnel(set[value / 64], set[value / 64 + 1], value % 64);
        if (later != 0) return value + std::countr_zero(later);
      }
      return value;
    };
  }

 private:
  struct Row {
    std::vector<u64> bits;             // from origin_
    i64 copies = 0;                    // among those
    std::vector<std::uint32_t> sizes;  // up to reach_
  };
  /// A value that is still being marked.
  struct Marking {
    Value value = 0;
    i64 heaps_above = 0;  // about so many of the block have a greater value, and only they gain from a mark
    int rows = 0;         // shifted so far; they take turns in which bits they leave out
    i64 shifts = 0;       // since the last look
    i64 marked = 0;       // at that look
  };

  void start_afresh(i64 reach);
  void enter_known_heaps();
  [[nodiscard]] std::vector<Marking> markings_for(Share share) const;
  i64 mark_values(Share share);
  bool shift_row(Value common, Marking& marking, i64& shifts);
  bool still_pays(Marking& marking) const;

  const SparseSpace& space_;
  Budget& budget_;
  Budget::Charge charge_;
  std::vector<Row> rows_;  // by value
  i64 reach_ = 0;
  i64 origin_ = 0;
  i64 entered_ = 1;

  // For the block in hand.
  std::vector<Value> commonest_;
  i64 first_sum_ = 0;
  std::vector<SumBits> sums_;  // by value
  i64 work_ = 0;

  i64 first_turned_ = 0;
  i64 words_ = 0;  // for each heap; the last is all unmarked
  std::vector<u64> unmarked_;
};

}  // namespace lastmove
