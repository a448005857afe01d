// Conditions brought to the few forms that automata, Walnut and MONA all read. This file must be trusted.
//
// In plain form every slot is a whole number >= 0, and a condition is made by not, and, or, iff and Exists from:
//   - a comparison of sums with whole factors;
//   - (such a sum) mod m = r, where m and r are whole constants, and m is above 0;
//   - Accepts, of slots.
#pragma once

#include "automata/relations.hpp"
#include "expr/expr.hpp"

namespace lastmove {

/// An equal condition, where the free slots are whole and >= 0. It must have no Call. Throws Unsupported for what this
/// system cannot say, such as a product of variables, or xor in any but binary.
Expr plain_form(const Expr& condition, const NumberSystem& system, Budget& budget);

/// The condition with every free slot bound, but for those that `stays_free`.
Expr closed_off(const Expr& condition, FunctionRef<bool(int slot)> stays_free);

/// A comparison in plain form, as: sum `sign` bound, after the sum is taken modulo `modulus` if that is not 0.
struct PlainTest {
  explicit PlainTest(const Expr& comparison);

  WeightedSum sum;
  Comparison sign;
  Number bound;
  Number modulus;
};

}  // namespace lastmove
