// The exact meaning of expressions, and their simplification.
#pragma once

#include <span>

#include "expr/expr.hpp"

namespace lastmove {

/// The values of the Slot variables.
using Slots = std::span<const Number>;

/// Where arithmetic is undefined, these throw an Error that points at the place.
Number evaluate(const Expr& number, Slots slots);
bool holds(const Expr& condition, Slots slots);
bool contains(const Expr& set, const Number& x, Slots slots);
/// The value of an expression that may have no variables. Fails if it has some, or is too large.
Number constant_value(const Expr& number);

/// An equal expression in a canonical form. Constants are folded and like terms collected; `even`, `odd`, `implies`
/// and membership of lists, ranges and multiples become comparisons.
Expr tidy(const Expr& e);

}  // namespace lastmove
