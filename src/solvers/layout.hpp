// A box of positions, numbered so that every move should lead to a lower number.
#pragma once

#include <optional>
#include <vector>

#include "game/stepper.hpp"
#include "solvers/oracle.hpp"

namespace lastmove {

struct Layout {
  struct Side {
    i64 least = 0;
    i64 length = 1;
    bool rising = false;  ///< moves raise this field, so its largest value comes first
    i64 stride = 0;       ///< what one more stone adds to the number; negative on a rising side
    [[nodiscard]] i64 most() const { return least + length - 1; }
  };
  std::vector<Side> sides;
  i64 origin = 0;  ///< the number of the corner where every field is least
  i64 cells = 0;

  /// Sets the strides. Returns false if there are too many cells to number.
  bool arrange();

  /// The number of a position, or -1 outside the box.
  [[nodiscard]] i64 index(const i64* words) const {
    i64 sum = origin;
    for (const Side& side : sides) {
      const auto offset = static_cast<u64>(*words++) - static_cast<u64>(side.least);
      if (offset >= static_cast<u64>(side.length)) return -1;
      sum += static_cast<i64>(offset) * side.stride;
    }
    return sum;
  }
};

/// Guesses a layout from a few sample positions. The solver checks the guess at every move it makes.
/// The box has room for the memories that up to `ahead` moves can set, where the rules show a bound on them.
std::optional<Layout> plan_layout(const Instance& instance, const Region& region, Budget& budget, int ahead = 0);

}  // namespace lastmove
