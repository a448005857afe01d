// Grundy values of single heaps, in order of size.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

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

}  // namespace lastmove
