// A number as a constant plus multiples of atoms. An atom is a variable, or anything that is not linear.
#pragma once

#include <optional>
#include <vector>

#include "expr/expr.hpp"

namespace lastmove {

struct Linear {
  struct Term {
    Expr atom;
    Number factor;
  };
  std::vector<Term> terms;  ///< no factor is zero; slots come first, in order
  Number constant;

  static Linear of(const Expr& number);
  void add(const Linear& other, const Number& factor);
  [[nodiscard]] Linear times(const Number& factor) const;
  /// The least number that makes the constant and every factor whole.
  [[nodiscard]] Number common_denominator() const;
  /// The factor of a slot (0 if it is absent), or nothing if the slot also stands inside another atom.
  [[nodiscard]] std::optional<Number> factor_of(int slot) const;
  [[nodiscard]] Linear without(int slot) const;
  [[nodiscard]] Expr to_expr() const;
};

/// a - b
Linear difference(const Expr& a, const Expr& b);

}  // namespace lastmove
