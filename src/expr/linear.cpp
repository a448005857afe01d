#include "expr/linear.hpp"

#include <algorithm>
#include <tuple>

namespace lastmove {

Linear Linear::of(const Expr& number) {
  const auto part = [&](int i) { return of(number->args[i]); };
  const Op op = number->op;
  if (op == Op::Constant) return {.constant = number->value};
  if (op == Op::Negate) return part(0).times(-1);
  if (op == Op::Add || op == Op::Subtract) {
    Linear sum = part(0);
    sum.add(part(1), op == Op::Add ? 1 : -1);
    return sum;
  }
  if (op == Op::Multiply) {
    const Linear left = part(0);
    const Linear right = part(1);
    if (left.terms.empty()) return right.times(left.constant);
    if (right.terms.empty()) return left.times(right.constant);
  }
  if (op == Op::Divide) {
    if (const Linear by = part(1); by.terms.empty() && by.constant != 0) return part(0).times(1 / by.constant);
  }
  return {.terms = {{number, 1}}};
}

void Linear::add(const Linear& other, const Number& factor) {
  constant = constant + other.constant * factor;
  for (const Term& term : other.terms) {
    const auto match = std::ranges::find_if(terms, [&](const Term& own) { return same(own.atom, term.atom); });
    if (match == terms.end()) {
      terms.push_back({term.atom, term.factor * factor});
    } else {
      match->factor = match->factor + term.factor * factor;
    }
  }
  std::erase_if(terms, [](const Term& term) { return term.factor == 0; });
  // Any fixed order of the operators would do.
  std::ranges::stable_sort(terms, {}, [](const Term& term) {
    return std::tuple(!as<Leaf>(term.atom->op), term.atom->op, term.atom->index);
  });
}

Linear Linear::times(const Number& factor) const {
  Linear result;
  result.add(*this, factor);
  return result;
}

Number Linear::common_denominator() const {
  Number common = denominator(constant);
  for (const Term& term : terms) common = lcm(common, denominator(term.factor));
  return common;
}

std::optional<Number> Linear::factor_of(int slot) const {
  Number factor;
  for (const Term& term : terms) {
    if (!uses_slot(term.atom, slot)) continue;
    if (term.atom->op != Op::Slot) return std::nullopt;
    factor = term.factor;
  }
  return factor;
}

Linear Linear::without(int slot) const {
  Linear rest = *this;
  std::erase_if(rest.terms, [slot](const Term& term) { return term.atom->op == Op::Slot && term.atom->index == slot; });
  return rest;
}

Expr Linear::to_expr() const {
  if (terms.empty()) return lastmove::constant(constant);
  if (const Number common = common_denominator(); common != 1) {
    return make(Op::Divide, {times(common).to_expr(), lastmove::constant(common)});
  }
  Expr sum;
  const auto append = [&](const Expr& size, bool negative) {
    if (sum) {
      sum = make(negative ? Op::Subtract : Op::Add, {sum, size});
    } else {
      sum = negative ? make(Op::Negate, {size}) : size;
    }
  };
  const auto append_terms = [&](bool negative) {
    for (const auto& [atom, factor] : terms) {
      if ((factor < 0) != negative) continue;
      append(abs(factor) == 1 ? atom : make(Op::Multiply, {lastmove::constant(abs(factor)), atom}), negative);
    }
  };
  append_terms(false);
  const bool constant_first = !sum && constant > 0;  // 5 - n reads better than -n + 5
  if (constant_first) append(lastmove::constant(constant), false);
  append_terms(true);
  if (!constant_first && constant != 0) append(lastmove::constant(abs(constant)), constant < 0);
  return sum;
}

Linear difference(const Expr& a, const Expr& b) {
  Linear result = Linear::of(a);
  result.add(Linear::of(b), -1);
  return result;
}

}  // namespace lastmove
