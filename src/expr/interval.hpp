// Interval arithmetic: what an expression can be when its variables are only known to lie between bounds.
// Every answer is safe, and may be vague.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "expr/expr.hpp"

namespace lastmove {

/// A missing bound is infinite.
struct Interval {
  std::optional<Number> least;
  std::optional<Number> most;

  static Interval point(const Number& x) { return {x, x}; }
  [[nodiscard]] bool is_point() const { return least && least == most; }
};

using Bounds = std::span<const Interval>;

/// Bounds on a number, or on the members of a set.
Interval bounds(const Expr& e, Bounds box);
/// The box with one more side for each loop's variable, given the sets that they run through.
std::vector<Interval> with_loops(std::vector<Interval> box, const std::vector<Expr>& sets);
/// True or false if the condition is so throughout the box.
std::optional<bool> decide(const Expr& condition, Bounds box);

/// Whether whole numbers in the box satisfy the condition, if a small search by halving settles it.
/// Each side of the box must have a lower bound.
std::optional<bool> satisfiable(const Expr& condition, std::vector<Interval> box);

}  // namespace lastmove
