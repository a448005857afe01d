// The values of an octal game that has no sparse space, or whose values are large.
//
// Rows of bits mark most of the values that a heap reaches. The others are sought among all its splits, eight at once.
// A batch of heaps search together, since they read nearly the same sizes. They cannot see the moves that lead into the
// batch, so what they find is a guess, which those few moves may then raise.
//
// Where large heaps are seldom rare, the batch searches only the splits with a small part. A mixed value that is still
// missing can then only come from one of the few larger rare heaps.
#pragma once

#include "solvers/splitting/value_rows.hpp"

namespace lastmove {

class OctalPlanes {
 public:
  OctalPlanes(SparseSpace& space, Budget& budget)
      : space_(space), budget_(budget), charge_(budget), rows_(space, budget) {}

  [[nodiscard]] bool is_worth_it() const;
  /// Adds at least one value, and no more than make `target` in all. A few hundred must be known.
  void add_values(i64 target);

 private:
  using Value = SparseSpace::Value;
  /// Every value below this one is known to be reached.
  struct Guess {
    i64 size = 0;
    Value value = 0;
  };
  struct Search;
  struct alignas(64) CacheLine {
    std::array<std::uint8_t, 64> bytes{};
  };

  [[nodiscard]] i64 best_reach() const;
  void make_room(i64 heaps);
  void enter_known_heaps();
  void seek(std::span<Search> searches, i64 parts_before, i64 parts) const;
  bool is_reached_by_larger_parts(i64 n, Value value, i64& pairs) const;
  i64 raise_guesses(std::span<Guess> guesses, Share share) const;
  bool is_reached_in_the_batch(const Guess& guess);
  bool add_batch(i64 end);

  SparseSpace& space_;
  Budget& budget_;
  Budget::Charge charge_;
  ValueRows rows_;
  i64 reach_ = 0;  // the batch searches the splits with a part up to this size
  i64 room_ = 0;   // for so many heaps
  i64 entered_ = 1;
  std::array<std::vector<CacheLine>, 2> forwards_;      // the values' low and high bytes, from size 1
  std::array<std::vector<std::uint8_t>, 2> backwards_;  // the same from room_ down, with a flag where not yet known
  std::vector<std::uint8_t> seen_;
};

}  // namespace lastmove
