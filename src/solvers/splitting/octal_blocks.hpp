// The sparse-space method on 32 heaps at once, for games whose values are small.
//
// Among the values of one parity, the mask's lowest bit follows from the rest. Without it they are numbered in order
// from 0, and the number of a xor is the xor of the numbers. Each common heap's number is kept as a set of one member.
// The splits with a rare part then give all the mixed values, and those with one of some common "probes" give most of
// the others. Only what is still missing is sought among all splits.
//
// Where rare heaps have become few, one thread guesses that each heap has its least mixed value, and the others follow
// it and check that no smaller value is missing.
#pragma once

#include "solvers/splitting/sparse_space.hpp"

namespace lastmove {

class OctalBlocks {
 public:
  /// What one run of blocks learns for the next.
  struct Tuning {
    i64 probes = 128;  ///< kept where they cost about as much as the searches that they leave
    i64 guesses = 0;   ///< between two meetings of the threads; 0 for one thread
  };

  OctalBlocks(SparseSpace& space, Budget& budget) : space_(space), budget_(budget) {}

  [[nodiscard]] bool is_worth_it() const;
  /// Adds at least one value, and no more than make `target` in all.
  void add_values(i64 target);

 private:
  SparseSpace& space_;
  Budget& budget_;
  Tuning tuning_;
};

}  // namespace lastmove
