// Conditions that the provers and the checker share.
#pragma once

#include "expr/expr.hpp"

namespace lastmove {

inline Expr compare(const Expr& a, Op op, const Expr& b) { return make(op, {a, b}); }
inline Expr differ(const Expr& a, const Expr& b) { return negation(make(Op::Iff, {a, b})); }
inline Expr sum_of(const std::vector<Expr>& numbers) {
  Expr sum = constant(0);
  for (const Expr& number : numbers) sum = make(Op::Add, {sum, number});
  return sum;
}
/// The comparisons and tests of parity in a condition.
inline int test_count(const Expr& condition) {
  int tests = 0;
  find_node(condition, [&](const Node& node) {
    tests += is_comparison(node.op) || node.op == Op::Even || node.op == Op::Odd ? 1 : 0;
    return false;
  });
  return tests;
}
/// Where some modulus in `e` is zero.
inline Expr zero_modulus(const Expr& e) {
  std::vector<Expr> cases;
  find_node(e, [&](const Node& node) {
    if (node.op == Op::Mod && !is_closed(node.args[1])) cases.push_back(compare(node.args[1], Op::Equal, constant(0)));
    return false;
  });
  return any_of(cases);
}

/// The same, but for where the condition's other parts settle it, as `n > 0` does in `n > 0 and 12 mod n = 0`.
inline Expr zero_modulus_that_matters(const Expr& condition) {
  if (condition->op != Op::And && condition->op != Op::Or) return zero_modulus(condition);
  std::vector<Expr> zeros;
  std::vector<Expr> unsettled;
  for (const Expr& part : condition->args) {
    zeros.push_back(zero_modulus_that_matters(part));
    if (zeros.back()->op == Op::False) unsettled.push_back(condition->op == Op::And ? part : negation(part));
  }
  unsettled.push_back(any_of(zeros));
  return all_of(unsettled);
}

}  // namespace lastmove
