#include "proof/kernel/theorems/grundy_formula.hpp"

#include "expr/evaluate.hpp"
#include "proof/kernel/conditions.hpp"

namespace lastmove {
namespace {

/// 1 where the condition holds, and otherwise 0.
Expr indicator(const Expr& condition) {
  if (condition->op == Op::And) return make(Op::Min, mapped(condition->args, indicator));
  if (condition->op == Op::Or) return make(Op::Max, mapped(condition->args, indicator));
  if (condition->op != Op::Equal && condition->op != Op::GreaterEqual)
    throw std::logic_error("a case of a Grundy formula has no indicator");
  const Expr gap = tidy_minus(condition->args[1], condition->args[0]);
  const Expr miss = condition->op == Op::Equal ? make(Op::Abs, {gap}) : make(Op::Max, {gap, constant(0)});
  return make(Op::Max, {constant(0), make(Op::Subtract, {constant(1), miss})});
}

Expr number_of_part(const ValueCases& cases) {
  if (cases.size() == 1) return cases[0].value;
  std::vector<Expr> terms;
  for (const auto& [when, value] : cases) {
    if (same(value, constant(0))) continue;
    terms.push_back(same(value, constant(1)) ? indicator(when) : make(Op::Multiply, {value, indicator(when)}));
  }
  return chain(Op::Add, terms);
}

}  // namespace

std::vector<Part> parts_of(const Instance& instance, const GrundyFormula& formula) {
  return formula.size() == 1 ? std::vector{whole_game(instance)} : independent_parts(instance);
}

Number value_at(const ValueCases& cases, std::span<const Number> position) {
  for (const auto& [when, value] : cases) {
    if (holds(when, position)) return evaluate(value, position);
  }
  throw std::logic_error("no case of a Grundy formula applies");
}

Number value_at(const GrundyFormula& formula, std::span<const Number> position) {
  Number value;
  for (const ValueCases& cases : formula) value = bit_xor(value, value_at(cases, position));
  return value;
}

Number value_of(const GrundyFormula& formula, const State& state) {
  if (!state.is_heaps()) return value_at(formula, state.numbers());
  Number value;
  for (const Number& heap : state.numbers()) value = bit_xor(value, value_at(formula, {&heap, 1}));
  return value;
}

Expr as_number(const GrundyFormula& formula) { return chain(Op::Xor, mapped(formula, number_of_part)); }

}  // namespace lastmove
