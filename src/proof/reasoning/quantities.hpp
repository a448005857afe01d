// The numbers that some conditions test, and conditions made of their values.
#pragma once

#include "expr/sets.hpp"
#include "game/instance.hpp"

namespace lastmove {

/// Such as `a - b` or `n mod 3`: the two sides of a test, without its constant.
struct Quantity {
  Expr value;
  Run range;               ///< all that it can be
  std::vector<Run> tests;  ///< the stretches of it that are asked about
  int obscurity = 0;       ///< the place in the list of the first condition that has it
  bool is_capped = false;  ///< a field with only a few values

  /// It has one of these values.
  [[nodiscard]] Expr is_among(const Runs& values) const;
};

/// The fields come first, in order.
std::vector<Quantity> quantities_in(const std::vector<Expr>& tidy_conditions, const Instance& instance);

/// The values that are inside the stretch, or those that are outside it.
Runs part_of(const Runs& values, const Run& stretch, bool inside);

}  // namespace lastmove
