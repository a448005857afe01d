#include "game/rays.hpp"

#include <algorithm>

#include "expr/evaluate.hpp"
#include "expr/sets.hpp"

namespace lastmove {

bool RayEvaluator::not_negative(const Ray& value) {
  if (value.slope == 0) return value.offset >= 0;
  const bool rises = value.slope > 0;
  const Number root = -value.offset / value.slope;
  const Number change = rises ? ceil(root) : floor(root) + 1;  // the first x with the final answer
  if (x_ && *x_ < change) {
    until = std::min(until.value_or(change), change);
    return !rises;
  }
  since = std::max(since, change);
  return rises;
}

Ray RayEvaluator::rounded_down(const Ray& value) {
  if (!lastmove::is_whole(value.slope)) throw NeedsFinerClass(denominator(value.slope));
  return {value.slope, floor(value.offset)};
}

const Number& RayEvaluator::fixed(const Ray& value) {
  if (value.slope != 0) throw NotPeriodic();
  return value.offset;
}

Ray RayEvaluator::number(const Expr& e) {
  budget_.spend(3);
  if (e->op == Op::Constant) return {0, e->value};
  if (e->op == Op::Slot) return slots[e->index];
  Ray result = number(e->args[0]);
  if (const auto op = as<Unary>(e->op)) return apply(*op, result);
  for (std::size_t i = 1; i < e->args.size(); ++i) result = combine(e->op, result, number(e->args[i]));
  return result;
}

Ray RayEvaluator::apply(Unary op, const Ray& x) {
  switch (op) {
    case Unary::Negate: return x * -1;
    case Unary::Floor: return rounded_down(x);
    case Unary::Ceil: return rounded_down(x * -1) * -1;
    case Unary::Abs: return not_negative(x) ? x : x * -1;
    case Unary::Isqrt: return {0, isqrt(fixed(x))};
  }
  unreachable();
}

bool RayEvaluator::test(const Expr& e) {
  if (const auto sign = as<Comparison>(e->op)) return compare(*sign, number(e->args[0]) - number(e->args[1]));
  if (const auto op = as<Connective>(e->op)) return connect(*op, e->args);
  return holds(e->args.empty() ? e : frozen(e), {});
}

bool RayEvaluator::compare(Comparison sign, const Ray& gap) {
  switch (sign) {
    case Comparison::Equal: return is_zero(gap);
    case Comparison::NotEqual: return !is_zero(gap);
    case Comparison::GreaterEqual: return not_negative(gap);
    case Comparison::Less: return !not_negative(gap);
    case Comparison::LessEqual: return not_negative(gap * -1);
    case Comparison::Greater: return !not_negative(gap * -1);
  }
  unreachable();
}

bool RayEvaluator::connect(Connective op, const std::vector<Expr>& args) {
  const auto part = [&](const Expr& arg) { return test(arg); };
  switch (op) {
    case Connective::Not: return !test(args[0]);
    case Connective::And: return std::ranges::all_of(args, part);
    case Connective::Or: return std::ranges::any_of(args, part);
    case Connective::Implies: return !test(args[0]) || test(args[1]);
    case Connective::Iff: return test(args[0]) == test(args[1]);
  }
  unreachable();
}

void RayEvaluator::for_each_result(const Move& move, FunctionRef<void(const std::vector<Ray>&)> visit) {
  run_loops(move, 0, visit);
}

void RayEvaluator::run_loops(const Move& move, int level, FunctionRef<void(const std::vector<Ray>&)> visit) {
  if (level < count(move.loops)) {
    return for_each_member(move.loops[level], [&](const Ray& t) {
      slots.push_back(t);
      run_loops(move, level + 1, visit);
      slots.pop_back();
    });
  }
  if (!test(move.possible)) return;
  std::vector<Ray> next;
  for (const Expr& value : move.next) {
    next.push_back(number(value));
    if (!is_whole(next.back())) return;
  }
  visit(next);
}

void RayEvaluator::for_each_member(const Expr& set, FunctionRef<void(const Ray&)> visit) {
  if (type_of(set) == Type::Number) return visit(number(set));
  if (set->op == Op::Union) {
    for (const Expr& part : set->args) for_each_member(part, visit);
  } else if (set->op == Op::Range && set->args.size() == 2) {
    const Ray last = number(set->args[1]);
    for (Ray t = rounded_down(number(set->args[0]) * -1) * -1; not_negative(last - t); t.offset = t.offset + 1) {
      fixed(last - t);
      visit(t);
    }
  } else {
    if (is_endless(set)) throw NotPeriodic();
    for (const Run& run : members(frozen(set), {}, {}, budget_)) {
      for (Number t = run.first; t <= run.last; t = t + 1) visit({0, t});
    }
  }
}

/// `e` with its numbers worked out, none of which may depend on x.
Expr RayEvaluator::frozen(const Expr& e) {
  if (type_of(e) == Type::Number) return constant(fixed(number(e)));
  std::vector<Expr> args;
  args.reserve(e->args.size());
  for (const Expr& arg : e->args) args.push_back(frozen(arg));
  return with_args(e, std::move(args));
}

Ray RayEvaluator::combine(Op op, const Ray& a, const Ray& b) {
  switch (as<Binary>(op).value()) {
    case Binary::Add: return a + b;
    case Binary::Subtract: return a - b;
    case Binary::Multiply: return a.slope == 0 ? b * a.offset : a * fixed(b);
    case Binary::Divide: return a * (1 / fixed(b));
    case Binary::Mod: {
      const Number modulus = abs(fixed(b));
      if (mod(a.slope, modulus) != 0) throw NeedsFinerClass(denominator(a.slope / modulus));
      return {0, mod(a.offset, modulus)};
    }
    case Binary::Min: return not_negative(a - b) ? b : a;
    case Binary::Max: return not_negative(a - b) ? a : b;
    case Binary::Gcd:
      if (a.slope != 0 && fixed(b) != 0) return {0, gcd(fixed(combine(Op::Mod, a, b)), b.offset)};
      if (b.slope != 0 && fixed(a) != 0) return combine(op, b, a);
      return {0, gcd(fixed(a), fixed(b))};
    case Binary::Power:
    case Binary::Xor: return {0, evaluate(make(op, {constant(fixed(a)), constant(fixed(b))}), {})};
  }
  unreachable();
}

}  // namespace lastmove
