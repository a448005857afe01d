// The Grundy values of a game whose moves can leave three heaps.
//
// The values that two heaps of each total can have are kept as a set of bits. Three heaps are the smallest and such a
// pair. A word of the set that a size reaches is left alone once it is full, and most are full after a few splits.
#pragma once

#include <deque>

#include "base/budget.hpp"
#include "game/shapes.hpp"

namespace lastmove {

class ThreeHeapSolver {
 public:
  ThreeHeapSolver(const HexadecimalCode& code, std::vector<std::uint32_t>& values, Budget& budget)
      : code_(code), values_(values), budget_(budget), charge_(budget) {}

  void add_value();

 private:
  using ValueSet = std::vector<u64>;
  /// The sizes that the smallest heap of a split may have.
  struct Smallest {
    i64 first = 1;
    i64 end = 0;
  };
  /// What a size's splits into the first known_ahead_ heaps give.
  struct Ahead {
    ValueSet two;
    ValueSet reached;
    i64 words_searched = 0;  // of `reached`; the later ones may lack some of those splits
  };

  void look_ahead();
  [[nodiscard]] ValueSet values_of_two(i64 total, Smallest smallest) const;
  void add_fewer_than_three(ValueSet& reached, i64 size) const;
  i64 add_threes(ValueSet& reached, i64 size, i64 first_word, Smallest smallest) const;

  const HexadecimalCode& code_;
  std::vector<std::uint32_t>& values_;
  Budget& budget_;
  Budget::Charge charge_;
  i64 words_ = 1;  // a power of 2, so that a set has room for any xor
  std::vector<ValueSet> of_two_;
  std::deque<Ahead> ahead_;  // for the next sizes
  i64 known_ahead_ = 0;
};

}  // namespace lastmove
