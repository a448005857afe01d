// Positions of several independent heaps.
#pragma once

#include "solvers/heap_values.hpp"

namespace lastmove {

/// To such an oracle, the game's pile is a single heap.
class HeapOracle : public Oracle {
 public:
  Verdict at(const Fields& pile, int mover) final { return of_heaps({pile}, mover); }
  [[nodiscard]] bool adds_heaps() const final { return true; }
};

/// By the Sprague-Grundy theorem, from a list of values.
class SumOfValues : public HeapOracle {
 public:
  explicit SumOfValues(HeapValues values) : heap_(std::move(values)) {}

  Verdict of_heaps(const Heaps& heaps, int mover) final;
  [[nodiscard]] std::optional<Cycle> cycle(int ahead) const final;
  [[nodiscard]] std::optional<Growth> growth() const final;

 protected:
  [[nodiscard]] const HeapValues& heap() const { return heap_; }

 private:
  HeapValues heap_;
};

std::unique_ptr<Oracle> sum_of_heaps(HeapValues values);
/// The same from an oracle that knows the values of single heaps.
std::unique_ptr<Oracle> sum_of_heaps(std::unique_ptr<Oracle> single);

/// To this oracle, a size stands for the start that the rules give it.
std::unique_ptr<Oracle> sums_at_starts(const Instance& instance, std::unique_ptr<Oracle> sums);

}  // namespace lastmove
