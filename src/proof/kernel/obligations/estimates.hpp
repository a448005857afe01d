// Primes, squares, powers, divisors and digits, as far as sums and remainders can speak of them.
//
// That no move spoils a loss is proved for a set that holds every member and more. A reply must come from a smaller
// set, of sure members. The two agree on the small numbers.
#pragma once

#include "proof/kernel/theorems/theorem.hpp"

namespace lastmove {

class Estimates {
 public:
  /// The formulas say which remainders matter.
  explicit Estimates(const Theorem& theorem);

  /// These take a tidy condition. The first holds wherever it does, and the second only where it does.
  [[nodiscard]] Expr possibly(const Expr& condition, Budget& budget) const { return estimate(condition, true, budget); }
  [[nodiscard]] Expr surely(const Expr& condition, Budget& budget) const { return estimate(condition, false, budget); }

  /// For a set that depends on nothing: the members up to exact_to(), and the remainders that the others can leave.
  [[nodiscard]] std::vector<i64> small_members(const Expr& set) const;
  [[nodiscard]] std::vector<i64> remainders(const Expr& set) const;
  [[nodiscard]] i64 modulus() const { return modulus_; }
  [[nodiscard]] i64 exact_to() const { return exact_to_; }

 private:
  [[nodiscard]] Expr estimate(const Expr& condition, bool generous, Budget& budget) const;
  [[nodiscard]] Expr in_fixed_set(const Expr& x, const Expr& set, bool generous) const;
  [[nodiscard]] Expr divides(const Expr& x, const Expr& number, bool generous) const;

  i64 modulus_ = 1;
  i64 exact_to_ = 0;
};

/// The sets in the moves that need an estimate, each once.
std::vector<Expr> estimated_sets(const Instance& instance);

}  // namespace lastmove
