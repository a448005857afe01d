// Positions of several independent heaps.
#pragma once

#include "solvers/heap_values.hpp"

namespace lastmove {

/// To this oracle, the game's pile is a single heap.
class HeapValueOracle : public Oracle {
 public:
  explicit HeapValueOracle(HeapValues values) : heap_(std::move(values)) {}

  Verdict at(const Fields& pile, int mover) final;
  [[nodiscard]] std::optional<Repeats> repeats() const final;

 protected:
  [[nodiscard]] const HeapValues& heap() const { return heap_; }

 private:
  HeapValues heap_;
};

/// To this oracle, a size stands for the start that the rules give it.
std::unique_ptr<Oracle> sums_at_starts(const Instance& instance, std::unique_ptr<Oracle> sums);

}  // namespace lastmove
