// The starts of a one-pile game, read from a table as sequences.
#pragma once

#include <map>

#include "game/cycles.hpp"

namespace lastmove {

using Term = std::uint32_t;

/// Whatever reads a size gives nothing where its result is unknown.
class Starts {
 public:
  Starts(const Instance& instance, Results results, Budget& budget)
      : instance_(instance), results_(results), budget_(budget) {}

  /// Who loses, for each mover; empty if there is no such start.
  [[nodiscard]] std::optional<std::vector<Players>> column(i64 size) const;
  /// One more than the Grundy value, or else a number that equal columns share. A missing start has no value but 0.
  std::optional<Term> term(i64 size, bool of_values);
  std::optional<std::vector<Term>> terms(i64 first, i64 length, bool of_values);
  [[nodiscard]] RepeatingBlock block(Cycle cycle) const;

  /// The least cycle of the terms, given one that they keep to.
  std::optional<Cycle> least_cycle_within(const Repeats& known, bool of_values);
  /// The same of the leads, or else of Grundy values that grow.
  [[nodiscard]] std::optional<Growth> least_growth_within(const Growth& known) const;

 private:
  [[nodiscard]] std::optional<bool> keeps_to(i64 size, i64 period, const Number& saltus) const;

  const Instance& instance_;
  Results results_;
  Budget& budget_;
  std::map<std::vector<Players>, Term> numbers_;
};

}  // namespace lastmove
