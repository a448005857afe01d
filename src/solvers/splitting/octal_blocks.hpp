// The sparse-space method on 32 heaps at once, for games whose values are small.
//
// Among the values of one parity, the mask's lowest bit follows from the rest. Without it they are numbered in order
// from 0, and the number of a xor is the xor of the numbers. Each common heap's number is kept as a set of one member.
// The splits with a rare part then give all the mixed values, and those with one of some common "probes" give most of
// the others. Only what is still missing is sought among all splits.
//
// Where rare heaps have become few, each heap is guessed to have its least mixed value. A second pass, which other
// threads can share, checks that no smaller value is missing.
#pragma once

#include "solvers/splitting/sparse_space.hpp"

namespace lastmove {

class OctalBlocks {
 public:
  /// What one run of blocks learns for the next.
  struct Tuning {
    i64 probes = 128;  ///< kept where they cost about as much as the searches that they leave
    int threads = 1;
    i64 guesses = 256;  ///< before they are checked
  };

  /// The runs take turns in it, since fresh memory is slow to touch.
  struct Room {
    std::vector<std::uint32_t> planes;
    std::vector<std::uint16_t> numbers;
  };

  OctalBlocks(SparseSpace& space, Budget& budget) : space_(space), budget_(budget) {}

  [[nodiscard]] bool is_worth_it() const;
  /// Adds at least one value, and no more than make `target` in all.
  void add_values(i64 target);

 private:
  SparseSpace& space_;
  Budget& budget_;
  Tuning tuning_;
  Room room_;
};

}  // namespace lastmove
