// Conditions, and ways to build them, that the provers and the checker share.
#pragma once

#include "expr/evaluate.hpp"
#include "game/instance.hpp"

namespace lastmove {

/// What `change` makes of each item, in order.
template <class List, class Change>
std::vector<Expr> mapped(const List& list, Change change) {
  std::vector<Expr> results;
  for (const auto& item : list) results.push_back(change(item));
  return results;
}
inline void add_once(std::vector<Expr>& list, const Expr& e) {
  if (std::ranges::none_of(list, [&](const Expr& old) { return same(old, e); })) list.push_back(e);
}
/// Parents before children.
template <class Visit>
void for_each_node(const Expr& e, const Visit& visit) {
  visit(*e);
  for (const Expr& arg : e->args) for_each_node(arg, visit);
}

inline std::vector<Expr> first_slots(const Instance& instance, int number) {
  std::vector<Expr> slots;
  for (int slot = 0; slot < number; ++slot) slots.push_back(instance.slot(slot));
  return slots;
}
/// (a op b) op c; or 0 if there are no numbers.
inline Expr chain(Op op, const std::vector<Expr>& numbers) {
  Expr result = numbers.empty() ? constant(0) : numbers[0];
  for (std::size_t i = 1; i < numbers.size(); ++i) result = make(op, {result, numbers[i]});
  return result;
}
inline Expr sum_of(const std::vector<Expr>& numbers) {
  Expr sum = constant(0);
  for (const Expr& number : numbers) sum = make(Op::Add, {sum, number});
  return sum;
}
inline Expr tidy_minus(const Expr& a, const Expr& b) { return tidy(make(Op::Subtract, {a, b})); }

inline Expr compare(const Expr& a, Op op, const Expr& b) { return make(op, {a, b}); }
inline Expr compare_to(const Expr& x, Op op, const Number& value) { return make(op, {x, constant(value)}); }
template <class Values>
Expr equals_one_of(const Expr& x, const Values& values) {
  return any_of(mapped(values, [&](const Number& value) { return compare_to(x, Op::Equal, value); }));
}
/// The slots from `first` on have these values.
inline Expr slots_are(const Instance& instance, const Fields& values, int first = 0) {
  std::vector<Expr> parts;
  for (const Number& value : values) parts.push_back(compare_to(instance.slot(first++), Op::Equal, value));
  return all_of(parts);
}
inline Expr has_remainder(const Expr& x, const Number& modulus, const Number& remainder) {
  return compare_to(make(Op::Mod, {x, constant(modulus)}), Op::Equal, remainder);
}
inline Expr is_multiple_of(const Expr& x, const Expr& modulus) {
  return compare_to(make(Op::Mod, {x, modulus}), Op::Equal, 0);
}

inline Expr differ(const Expr& a, const Expr& b) { return negation(make(Op::Iff, {a, b})); }
inline Expr either(const Expr& test, const Expr& if_so, const Expr& otherwise) {
  return any_of({all_of({test, if_so}), all_of({negation(test), otherwise})});
}
/// The connective of `e` with other parts. `and` and `or` drop what is plainly true or false.
inline Expr rejoined(const Expr& e, std::vector<Expr> parts) {
  if (e->op == Op::And) return all_of(parts);
  return e->op == Op::Or ? any_of(parts) : with_args(e, std::move(parts));
}

/// The comparisons and tests of parity in a condition.
inline int test_count(const Expr& condition) {
  int tests = 0;
  for_each_node(condition, [&](const Node& node) {
    tests += is_comparison(node.op) || node.op == Op::Even || node.op == Op::Odd ? 1 : 0;
  });
  return tests;
}
/// Where some modulus in `e` is zero.
inline Expr zero_modulus(const Expr& e) {
  std::vector<Expr> cases;
  for_each_node(e, [&](const Node& node) {
    if (node.op == Op::Mod && !is_closed(node.args[1])) cases.push_back(compare_to(node.args[1], Op::Equal, 0));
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
