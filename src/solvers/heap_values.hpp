// Grundy values of single heaps, in order of size.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/shapes.hpp"
#include "solvers/oracle.hpp"

namespace lastmove {

struct HeapValues {
  std::vector<std::uint32_t> values;
  /// Proved and least: G(n + period) = G(n) + saltus from the preperiod on. A whole period is stored.
  std::optional<Cycle> cycle;
  i64 saltus = 0;

  [[nodiscard]] std::optional<Number> at(const Number& size) const {
    if (size < std::ssize(values)) return i64{values[size.small()]};
    if (!cycle) return std::nullopt;
    const i64 same = reduce(size, cycle->preperiod, cycle->period);
    return i64{values[same]} + (size - same) / cycle->period * saltus;
  }
};

// Each of these fills `heap` up to size `last`, or until its period is proved. What it has found stays there if it
// runs out of budget.

/// The sparse-space method, with the Guy-Smith theorem for the period.
void octal_values(const OctalCode& code, i64 last, HeapValues& heap, Budget& budget);
/// Any game that splits, by the mex of all options: quadratic.
void split_values(const Instance& instance, i64 last, HeapValues& heap, Budget& budget);
/// Games in which every amount may be taken but those in `excluded`. Their values grow by a fixed step for each period.
void all_but_values(const std::vector<i64>& excluded, HeapValues& heap, Budget& budget);

}  // namespace lastmove
