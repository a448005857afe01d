#include "proof/kernel/obligations/estimates.hpp"

#include <numeric>
#include <set>

#include "expr/evaluate.hpp"
#include "proof/kernel/conditions.hpp"
#include "proof/kernel/obligations/obligations.hpp"

namespace lastmove {
namespace {

// Any modulus and any bound give true estimates. These keep them short.
constexpr i64 kLargestModulus = 240;
constexpr i64 kLargestExactMember = 1000;
constexpr i64 kDecimal = 10;

Expr is_digit_of(const Expr& x, const Expr& number, bool generous) {
  const Expr size = make(Op::Abs, {number});
  const Expr is_last = compare(x, Op::Equal, make(Op::Mod, {size, constant(kDecimal)}));
  const Expr may_be_earlier = all_of({truth(generous), compare_to(x, Op::Less, kDecimal),
                                      compare(make(Op::Multiply, {constant(kDecimal), x}), Op::LessEqual, size)});
  return all_of({compare_to(x, Op::Greater, 0), any_of({is_last, may_be_earlier})});
}

/// The remainders of a sequence in which each pair of terms gives the next.
std::set<i64> orbit(std::pair<i64, i64> terms, i64 modulus, FunctionRef<i64(i64, i64)> next) {
  std::set<std::pair<i64, i64>> seen;
  std::set<i64> remainders;
  for (; seen.insert(terms).second; terms = {terms.second, next(terms.first, terms.second) % modulus})
    remainders.insert(terms.first % modulus);
  return remainders;
}

}  // namespace

Estimates::Estimates(const Theorem& theorem) {
  Number largest;
  const auto note = [&](const Node& node) {
    const bool is_parity = node.op == Op::Even || node.op == Op::Odd;
    const Number by = is_parity ? 2 : (node.op == Op::Mod ? abs(node.args[1]->value) : 0);
    if (by > 0 && is_whole(by) && lcm(modulus_, by) <= kLargestModulus) modulus_ = lcm(modulus_, by).small();
    largest = std::max(largest, ceil(abs(node.value)));
  };
  for (const Expr& formula : all_formulas(theorem.formulas)) for_each_node(formula, note);
  exact_to_ = std::min<Number>(2 * largest + modulus_ * modulus_, kLargestExactMember).small();
}

std::vector<i64> Estimates::small_members(const Expr& set) const {
  std::vector<i64> members;
  for (i64 x = 1; x <= exact_to_; ++x) {
    if (contains(set, x, {})) members.push_back(x);
  }
  return members;
}

std::vector<i64> Estimates::remainders(const Expr& set) const {
  std::set<i64> found;
  if (set->op == Op::Fibonacci) found = orbit({1, 1}, modulus_, std::plus());
  if (set->op == Op::Powers && evaluate(set->args[0], {}) > 1) {
    const i64 base = mod(evaluate(set->args[0], {}), modulus_).small();
    const i64 first = mod(power(base, count(small_members(set))), modulus_).small();
    found = orbit({first, first * base % modulus_}, modulus_, [&](i64, i64 last) { return last * base; });
  }
  for (i64 x = 0; x < modulus_; ++x) {
    if (set->op == Op::Squares) found.insert(x * x % modulus_);
    if (set->op == Op::Primes && std::gcd(x, modulus_) == 1) found.insert(x);  // as exact_to_ >= modulus_
  }
  return {found.begin(), found.end()};
}

Expr Estimates::in_fixed_set(const Expr& x, const Expr& set, bool generous) const {
  if (!is_closed(set)) throw Unsupported();
  const Expr has_a_class = equals_one_of(make(Op::Mod, {x, constant(modulus_)}), remainders(set));
  const Expr may_be_later = all_of({truth(generous), compare_to(x, Op::Greater, exact_to_), has_a_class});
  return any_of({equals_one_of(x, small_members(set)), may_be_later});
}

/// Whatever divides a divisor divides the number.
Expr Estimates::divides(const Expr& x, const Expr& number, bool generous) const {
  const Expr size = make(Op::Abs, {number});
  const Expr twice = make(Op::Multiply, {constant(2), x});
  std::vector<Expr> cases{compare(x, Op::Equal, size), compare(twice, Op::Equal, size)};
  std::vector<Expr> may_divide{truth(generous), compare(twice, Op::LessEqual, size)};
  for (i64 factor = 1; factor <= modulus_; ++factor) {
    if (modulus_ % factor != 0) continue;
    cases.push_back(all_of({compare_to(x, Op::Equal, factor), has_remainder(number, factor, 0)}));
    may_divide.push_back(any_of({negation(has_remainder(x, factor, 0)), has_remainder(number, factor, 0)}));
  }
  cases.push_back(all_of(may_divide));
  return all_of({compare_to(x, Op::Greater, 0), compare_to(number, Op::NotEqual, 0), any_of(cases)});
}

Expr Estimates::estimate(const Expr& condition, bool generous, Budget& budget) const {
  const Op op = condition->op;
  if (op == Op::Not) return negation(estimate(condition->args[0], !generous, budget));
  const std::vector<Expr>& parts = condition->args;
  if (op == Op::And || op == Op::Or)
    return rejoined(condition, mapped(parts, [&](const Expr& part) { return estimate(part, generous, budget); }));
  if (op != Op::In) return condition;
  const Expr& set = parts[1];
  if (!always_whole(condition) || !as<NamedSet>(set->op)) throw Unsupported();
  budget.spend(30 * exact_to_);
  switch (as<NamedSet>(set->op).value()) {
    case NamedSet::Squares:
    case NamedSet::Primes:
    case NamedSet::Fibonacci:
    case NamedSet::Powers: return tidy(in_fixed_set(parts[0], set, generous));
    case NamedSet::Divisors: return tidy(divides(parts[0], set->args[0], generous));
    case NamedSet::Digits: return tidy(is_digit_of(parts[0], set->args[0], generous));
    case NamedSet::Multiples: return condition;
  }
  unreachable();
}

std::vector<Expr> estimated_sets(const Instance& instance) {
  std::vector<Expr> sets;
  const auto note = [&](const Expr& e) {
    rewrite(e, [&](const Expr& node) {
      if (as<NamedSet>(node->op) && node->op != Op::Multiples) add_once(sets, node);
      return node;
    });
  };
  for (const Seat& seat : instance.seats) {
    for (const Move& move : seat.simple_moves) {
      std::ranges::for_each(move.loops, note);
      note(move.possible);
    }
  }
  return sets;
}

}  // namespace lastmove
